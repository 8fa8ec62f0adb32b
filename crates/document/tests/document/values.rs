use gasket_motion_document::{Kind, Property, Shape, schema_json};

use crate::making::refusal;

#[test]
fn the_schema_that_javascript_reads_is_up_to_date() {
    let advice =
        "cargo run -p gasket-motion-document --example schema > crates/document/schema.json";
    assert!(
        schema_json() == include_str!("../../schema.json"),
        "run: {advice}"
    );
}

#[test]
fn every_default_is_a_value_that_its_property_takes() {
    for &kind in Kind::ALL {
        let mut shape = Shape::new(kind);
        for property in kind
            .properties()
            .filter(|&property| property != Property::Until)
        {
            assert_eq!(kind.property(property.name()), Ok(property));
            shape.set_json(property, &shape.json(property)).unwrap();
        }
        assert_eq!(Shape::from_json(&shape.to_json()), Ok(shape));
    }
}

#[test]
fn a_refusal_names_the_property_and_the_cause() {
    for (json, message) in [
        (
            r#"{"kind":"circle","x":5e6}"#,
            "x must be a number from -1000000 to 1000000, not 5000000",
        ),
        (
            r#"{"kind":"circle","width":5}"#,
            "a circle has no property \"width\"",
        ),
        (
            r#"{"kind":"text","align":"top"}"#,
            "align must be one of left, center, right, not \"top\"",
        ),
        (
            r#"{"kind":"text","decimals":1.5}"#,
            "decimals must be a whole number from 0 to 10",
        ),
        (r#"{"kind":"rect","fill":4}"#, "fill must be a colour"),
        (
            r#"{"kind":"rect","fill":"blurple"}"#,
            "\"blurple\" is not a CSS colour",
        ),
        (
            r#"{"kind":"rect","fill":"gradient(0, red)"}"#,
            "two colours or more",
        ),
        (
            r#"{"kind":"rect","dash":[4,-1]}"#,
            "dash must be two numbers of 0 or more",
        ),
        (
            r#"{"kind":"polygon","points":[[1,2,3],[4,5,6]]}"#,
            "points must be a list of [x, y] pairs, not [1,2,3]",
        ),
        (
            r#"{"kind":"path","d":"M0 0L5e6 0"}"#,
            "further out than 1000000",
        ),
        (r#"{"kind":"image","source":[["red"],[]]}"#, "of one length"),
        (r#"{"kind":"blob"}"#, "no kind of shape \"blob\""),
    ] {
        let found = refusal(Shape::from_json(json));
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn a_value_in_between_has_a_flat_text() {
    let halfway = |property: Property, from, to| property.mixed(from, to, 0.5, false).unwrap();
    // Oklab's lightness is the cube root of the light: 1/8 of white is 99 in sRGB.
    assert_eq!(halfway(Property::Fill, "black", "white"), "#636363");
    assert_eq!(
        halfway(Property::Fill, "none", "ink"),
        "light-dark(#1f223080, #eceef580)"
    );
    assert_eq!(
        halfway(
            Property::Fill,
            "gradient(0, black, white)",
            "gradient(90, white, white)"
        ),
        "gradient(45, #636363, #ffffff)"
    );
    assert_eq!(halfway(Property::Dash, "[0,0]", "[8,4]"), "[4,2]");
    assert_eq!(
        halfway(Property::Vertices, "[[0,0,0],null]", "[2,4,6,1,1,1]"),
        "[[1,2,3],[null,null,null]]"
    );
    assert_eq!(
        halfway(
            Property::Points,
            "[[0,0],[8,0],[0,8]]",
            "[[2,8],[10,0],[2,0]]"
        ),
        "[[1,0],[9,0],[1,8]]"
    );
    assert_eq!(
        Property::D
            .mixed("M0 0L8 0", "M8 0L0 0", 0.25, true)
            .unwrap(),
        "M2 0L6 0"
    );
}

#[test]
fn a_count_has_its_decimals_and_no_minus_zero() {
    let mut text =
        Shape::from_json(r#"{"kind":"text","decimals":1,"prefix":"slope ","suffix":"!"}"#).unwrap();
    for (number, words) in [
        (-0.04, "slope 0.0!"),
        (-1.26, "slope -1.3!"),
        (2e9, "slope 2000000000.0!"),
    ] {
        text.set(Property::Text, number).unwrap();
        assert_eq!(&*text.words(), words);
    }
}
