// Turning a vector, and the calls that read whole buffers: see types/emitters.h.

CALL(sct_vec3, sct_quat_rotate, RAW(rotation), RAW(sct_vec3))
CALL(sct_vec3, sct_aim_to_world, IN(sct_aim), RAW(sct_vec3))

CALL_THROUGH(prepare_choice, sct_status, sct_choice_prepare, OUT(choice_table),
             LIST(weights, float, small_size))
CALL_THROUGH(random_choice, sct_status, sct_random_choice, IN(choice_table), RNG, OUT(chosen_index))
CALL_THROUGH(fill_choice, sct_status, sct_fill_choice, IN(choice_table), RNG, FILL(chosen_index))

CALL_THROUGH(prepare_mesh, sct_status, sct_mesh_prepare, OUT(choice_table),
             LIST(mesh_vertices, sct_point3, small_size), LIST(mesh_indices, uint16_t, small_size))
CALL_THROUGH(sample_mesh, sct_point3, sct_mesh_sample, IN(small_mesh), RNG)
CALL_THROUGH(surface_point, sct_status, sct_mesh_surface_point, IN(small_mesh), RNG,
             OUT(sct_surface_point))
CALL_THROUGH(fill_mesh, sct_status, sct_fill_mesh, IN(small_mesh), RNG, FILL(sct_point3))
CALL_THROUGH(fill_mesh_planar, sct_status, sct_fill_mesh_planar, IN(small_mesh), RNG,
             PLANES_3(sct_point3))
CALL_THROUGH(fill_mesh_with_normals, sct_status, sct_fill_mesh_with_normals, IN(small_mesh), RNG,
             (ROLE_ARRAY_OUT, sct_point3, (sct_point3 *)), STRIDE, FILL(sct_dir3))

CALL_THROUGH(fit_to_holes, sct_status, sct_fit_to_holes, OUT(sct_fit),
             LIST(holes, sct_vec2, small_size), VALUE(distance))
