use scattershot::{Cause, Direction2, Direction3, Point2, Point3, Quaternion, Vector2, Vector3};

#[test]
fn components_keep_their_places() {
    let point = mint::Point3::from(Point3::new(1.0, 2.0, 1e300));
    assert_eq!(point, mint::Point3 { x: 1.0, y: 2.0, z: 1e300 });
    assert_eq!(Point3::from(point), Point3::new(1.0, 2.0, 1e300));

    let vector = mint::Vector2::from(Vector2::new(1.0_f32, 2.0));
    assert_eq!(vector, mint::Vector2 { x: 1.0, y: 2.0 });
    assert_eq!(Vector2::from(vector), Vector2::new(1.0, 2.0));
    assert_eq!(Point2::from(mint::Point2 { x: 1.0, y: 2.0 }), Point2::new(1.0, 2.0));
    assert_eq!(mint::Vector3::from(Vector3::new(1.0, 2.0, 3.0)).z, 3.0);

    let ours = Quaternion { x: 1.0, y: 2.0, z: 3.0, w: 4.0 };
    let theirs = mint::Quaternion::from(ours);
    assert_eq!((theirs.v, theirs.s), ([1.0, 2.0, 3.0].into(), 4.0));
    assert_eq!(Quaternion::from(theirs), ours);
}

#[test]
fn a_vector_becomes_a_direction_only_if_it_has_one() {
    let direction = Direction3::try_from(mint::Vector3 { x: 0.0, y: 1e-200, z: 0.0 }).unwrap();
    assert_eq!(mint::Vector3::from(direction), mint::Vector3 { x: 0.0, y: 1.0, z: 0.0 });
    let refusal = Direction2::try_from(mint::Vector2 { x: 0.0, y: 0.0 }).unwrap_err();
    assert_eq!(refusal.cause(), Cause::Zero);
}
