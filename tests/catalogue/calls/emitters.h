// The calls that read whole buffers: weighted choices, meshes and fits.

CALL(OTHER, sct_status, sct_choice_prepare, ARRAY_OUT(table_entry), ARRAY_IN(weights, float),
     COUNT(input_count), STRIDE)
CALL(DRAW, sct_status, sct_random_choice, ARRAY_IN(choice_table, uint64_t), COUNT(table_length),
     RNG, OUT(chosen_index))
CALL(FILL, sct_status, sct_fill_choice, ARRAY_IN(choice_table, uint64_t), COUNT(table_length), RNG,
     SAMPLES(chosen_index))

// A single point checks a whole description, so a draw's budget for stack is not its own.
CALL(OTHER, sct_status, sct_mesh_prepare, IN(new_mesh))
CALL(OTHER, sct_point3, sct_mesh_sample, IN(sct_mesh), RNG)
CALL(OTHER, sct_status, sct_mesh_surface_point, IN(sct_mesh), RNG, OUT(sct_surface_point))
CALL(FILL, sct_status, sct_fill_mesh, IN(sct_mesh), RNG, SAMPLES(sct_point3))
CALL(FILL, sct_status, sct_fill_mesh_planar, IN(sct_mesh), RNG, PLANES_3(sct_point3))
CALL(FILL, sct_status, sct_fill_mesh_with_normals, IN(sct_mesh), RNG, ARRAY_OUT(sct_point3), STRIDE,
     SAMPLES(sct_dir3))

CALL(SEARCH, sct_status, sct_fit_to_holes, OUT(sct_fit), ARRAY_IN(holes, sct_vec2),
     COUNT(input_count), STRIDE, VALUE(distance))
