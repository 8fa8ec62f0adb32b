use gasket_motion_document::display::{Brush, Form, Item, Line, Mark, Spread};
use gasket_motion_document::geometry::length;
use gasket_motion_document::kurbo::{Point, Rect, Shape as _};
use gasket_motion_document::{Property, Theme, Viewport};

use crate::making::{PINNED, file, frame, marks, open, plain, still};

fn line_of(mark: &Mark) -> &Line {
    let Form::Text(line) = &mark.form else {
        panic!("{mark:?} is no text")
    };
    line
}

fn ink_of(mark: &Mark) -> f64 {
    let Form::Path(curves) = &mark.form else {
        panic!("{mark:?} is no path")
    };
    length(&curves.path)
}

#[test]
fn what_could_show_through_itself_is_faded_as_one_picture() {
    for shapes in [
        r#"{"kind":"group","opacity":0.5},{"kind":"circle","parent":0},{"kind":"rect","parent":0}"#,
        r#"{"kind":"circle","opacity":0.5,"fill":"red","stroke":"blue"}"#,
        r#"{"kind":"text","opacity":0.5,"text":"Hi","stroke":"blue"}"#,
        r#"{"kind":"arrow","opacity":0.5,"dash":[4,4]}"#,
    ] {
        let [Item::Layer(layer)] = &still(shapes)[..] else {
            panic!("{shapes}")
        };
        assert_eq!(layer.opacity, 0.5);
        assert!(marks(&layer.items).iter().all(|mark| mark.opacity == 1.0));
    }
    let one_coat =
        still(r#"{"kind":"group","opacity":0.5},{"kind":"arrow","parent":0,"opacity":0.5}"#);
    assert!(matches!(
        &one_coat[..],
        [Item::Mark(Mark { opacity: 0.25, .. })]
    ));
}

#[test]
fn a_side_or_a_radius_past_zero_is_hidden() {
    assert_eq!(
        still(r#"{"kind":"rect","width":-33,"stroke":"red"},{"kind":"circle","radius":-5}"#),
        []
    );
}

#[test]
fn paints_are_inherited_and_otherwise_fall_back() {
    let shapes = r#"{"kind":"group","fill":"red"},{"kind":"path","d":"M0 0H9V9Z","parent":0},
        {"kind":"circle","fill":"blue","parent":0},{"kind":"circle"},{"kind":"circle","stroke":"blue"}"#;
    let found = marks(&still(shapes));
    let fills: Vec<_> = found.iter().map(|mark| mark.fill.clone()).collect();
    assert_eq!(
        fills,
        [plain(0xff0000), plain(0x0000ff), plain(0xe0561c), None]
    );
    assert_eq!(found[0].stroke, None);
}

#[test]
fn one_track_moves_a_colour_in_both_themes_and_from_what_is_inherited() {
    let shapes =
        r#"{"kind":"group","fill":"light-dark(black, white)"},{"kind":"circle","parent":0}"#;
    let mut playback = open(&file(
        shapes,
        &[(r#"[1,"fill"]"#, "css", r#""inherit""#, r#""white""#)],
    ));
    playback.seek(0.5);
    let shown =
        [Theme::Light, Theme::Dark].map(|theme| playback.colour(1, Property::Fill, theme).hex());
    assert_eq!(shown, ["#636363", "#ffffff"]);
}

#[test]
fn a_gradient_spans_the_shape_that_was_given_it() {
    let shapes = r#"{"kind":"group","fill":"gradient(0, red, blue)"},
        {"kind":"circle","x":100,"radius":10,"parent":0},{"kind":"circle","x":300,"radius":10,"parent":0}"#;
    for mark in marks(&still(shapes)) {
        let Some(Brush::Gradient(gradient)) = mark.fill else {
            panic!()
        };
        let Spread::Linear(from, to) = gradient.spread else {
            panic!()
        };
        assert_eq!(
            [from, to].map(|at| (mark.transform * at).round()),
            [(90.0, 0.0).into(), (310.0, 0.0).into()]
        );
    }
}

#[test]
fn a_groups_draw_goes_through_its_members_in_turn() {
    let line = r#"{"kind":"line","parent":0}"#;
    let shapes = format!(r#"{{"kind":"group","draw":0.375}},{line},{line},{line},{line}"#);
    assert_eq!(
        marks(&still(&shapes))
            .iter()
            .map(ink_of)
            .collect::<Vec<_>>(),
        [200.0, 100.0]
    );
}

#[test]
fn text_is_written_letter_by_letter() {
    let found = marks(&still(
        r#"{"kind":"text","text":"a e\u0301👍🏽z","draw":0.625}"#,
    ));
    let shown = found.iter().map(|mark| {
        (
            &line_of(mark).text[line_of(mark).shown.clone()],
            mark.opacity,
        )
    });
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [("a e\u{301}", 1.0), ("👍🏽", 0.5)]
    );
}

#[test]
fn a_paragraph_runs_the_way_of_its_first_letter() {
    let found = marks(&still(
        r#"{"kind":"text","size":20,"text":"1 שלום!\u2028and on\nHi שלום"}"#,
    ));
    let lines = found.iter().map(|mark| {
        (
            line_of(mark).is_right_to_left,
            mark.transform.translation().y.round(),
        )
    });
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [(true, -18.0), (true, 7.0), (false, 32.0)]
    );
}

#[test]
fn letters_take_the_place_of_their_text_while_they_exist() {
    let shapes = r#"{"kind":"text","text":"ab","fill":"red"},{"kind":"group","parent":0},{"kind":"text","text":"a","parent":1,"from":1}"#;
    let mut playback = open(&file(shapes, &[]));
    for (time, words) in [(0.0, "ab"), (1.0, "a")] {
        let [mark] = &marks(&frame(&mut playback, time).items)[..] else {
            panic!()
        };
        assert_eq!(
            (&*line_of(mark).text, &mark.fill),
            (words, &plain(0xff0000))
        );
    }
}

#[test]
fn a_clip_cuts_its_group_and_is_not_drawn() {
    let shapes = r#"{"kind":"group","x":100,"clip":1},{"kind":"rect","width":20,"height":10},{"kind":"circle","parent":0}"#;
    let [Item::Layer(layer)] = &still(shapes)[..] else {
        panic!()
    };
    assert_eq!(
        layer.clip.as_ref().unwrap().path.bounding_box(),
        Rect::new(90.0, -5.0, 110.0, 5.0)
    );
    assert_eq!(layer.items.len(), 1);
}

#[test]
fn the_view_moves_all_but_what_is_fixed() {
    let found = marks(&still(
        r#"{"kind":"view","x":0,"y":0,"zoom":2},{"kind":"circle","x":10},{"kind":"circle","x":10,"fixed":true}"#,
    ));
    let centres: Vec<_> = found
        .iter()
        .map(|mark| mark.transform * Point::ZERO)
        .collect();
    assert_eq!(centres, [(420.0, 225.0).into(), (10.0, 0.0).into()]);
}

#[test]
fn a_lens_stretches_its_frame_over_itself() {
    let shapes = r#"{"kind":"circle","x":105,"y":100,"radius":2},{"kind":"rect","x":100,"y":100,"width":20,"height":10,"fill":"none"},
        {"kind":"lens","frame":1,"x":500,"y":300,"width":200,"height":100}"#;
    let circles: Vec<_> = marks(&still(shapes))
        .into_iter()
        .filter(|mark| mark.form == Form::Circle(2.0))
        .collect();
    assert!(
        (circles[1].transform * Point::new(2.0, 0.0)).distance(Point::new(570.0, 300.0)) < 1e-9
    );
}

#[test]
fn order_is_followed_as_it_moves() {
    let shapes = r#"{"kind":"circle","radius":1},{"kind":"circle","radius":2}"#;
    let mut playback = open(&file(shapes, &[(r#"[0,"order"]"#, "number", "-1", "1")]));
    for (time, top) in [(1.0, 1.0), (0.0, 2.0)] {
        assert_eq!(
            marks(&frame(&mut playback, time).items)[1].form,
            Form::Circle(top)
        );
    }
}

#[test]
fn a_group_can_lie_just_over_a_shape_that_was_made_before_others() {
    let shapes = r#"{"kind":"circle","fill":"red"},{"kind":"circle","fill":"blue"},
        {"kind":"group","over":0},{"kind":"circle","fill":"lime","parent":2}"#;
    let fills: Vec<_> = marks(&still(shapes))
        .into_iter()
        .map(|mark| mark.fill)
        .collect();
    assert_eq!(fills, [0xff0000, 0x00ff00, 0x0000ff].map(plain));
}

#[test]
fn a_pause_shows_nothing_that_came_after_it() {
    let mut playback = open(PINNED);
    playback.seek_pause(0);
    assert_eq!(
        (playback.is_shown(6), playback.caption()),
        (false, Some("What is 6 × 7?"))
    );
    assert!(playback.shapes()[5].words().starts_with("100"));
    playback.seek(3.0);
    assert_eq!((playback.is_shown(6), playback.caption()), (true, None));
    assert_eq!(&*playback.shapes()[5].words(), "Done");
}

#[test]
fn a_frame_depends_on_its_time_alone() {
    let mut wanderer = open(PINNED);
    for step in 0..60 {
        let time = f64::from(step * 37 % 41) / 10.0;
        assert!(
            frame(&mut wanderer, time) == frame(&mut open(PINNED), time),
            "{time}"
        );
    }
    assert!(frame(&mut wanderer, 1.0) != frame(&mut wanderer, 1.01));
}

#[test]
fn the_field_is_fitted_into_any_picture_and_cut_at_its_edge() {
    let list = open(&file(r#"{"kind":"circle"}"#, &[])).display_list(&Viewport::new(400.0, 425.0));
    let [Item::Layer(layer)] = &list.items[..] else {
        panic!()
    };
    assert_eq!(
        layer.clip.as_ref().unwrap().reach,
        Rect::new(0.0, 100.0, 400.0, 325.0)
    );
}

#[test]
fn solids_are_framed_wherever_they_go_and_fade_with_their_group() {
    let shapes =
        r#"{"kind":"group","opacity":0.5},{"kind":"box","y":0.5,"parent":0,"opacity":0.5}"#;
    let solids = open(&file(shapes, &[(r#"[1,"y"]"#, "number", "0.5", "4")]))
        .solids(Theme::Light)
        .unwrap();
    assert_eq!(
        (
            solids.extent.height,
            solids.solids[0].opacity,
            solids.has_ground
        ),
        (4.5, 0.25, true)
    );
    let mesh = r#"{"kind":"mesh","points":[[-3,-2,0],[3,-2,0],null,[0,5,0]]}"#;
    let solids = open(&file(mesh, &[])).solids(Theme::Light).unwrap();
    assert_eq!(
        (
            solids.extent.base.y,
            solids.extent.height,
            solids.extent.radius
        ),
        (-2.0, 7.0, 3.0)
    );
    let taper = solids.extent.taper;
    assert_eq!([taper.first(), taper.last()], [Some(&1.0), Some(&0.0)]);
    assert!(!solids.has_ground && solids == solids.clone());
}
