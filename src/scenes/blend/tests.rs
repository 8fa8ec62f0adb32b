use glam::{Quat, Vec2, Vec3};
use proptest::prelude::*;

use super::*;
use crate::seeded::seeded;
use crate::{
    frame::Recording,
    motion::simulation::MAX_INPUTS,
    paint::figure::{
        SOLE,
        joint::{CHEST, HEAD, Side},
        place_parts,
    },
    scenes::Value,
    session::Session,
};

const WEEK: f64 = 7.0 * 86_400.0;
const MIXES: [[f64; 3]; 8] = [
    [1.0, 0.0, 0.0],
    [0.0, 1.0, 0.0],
    [0.0, 0.0, 1.0],
    [1.0, 1.0, 0.0],
    [1.0, 0.0, 1.0],
    [0.0, 1.0, 1.0],
    [0.0, 3.0, 1.0],
    [1.0, 1.0, 1.0],
];

fn mixed(weights: [f64; 3]) -> Blend {
    let mut blend = Blend::new(&Params::defaults(SCENE.params)).unwrap();
    blend.mix = mix(weights).unwrap();
    blend
}

impl Blend {
    fn go(&mut self, time: f64) -> &mut Self {
        self.seek(Ticks::from_seconds(time)).unwrap();
        self
    }

    /// Where every part is.
    fn places(&mut self) -> Vec<Vec3> {
        self.sample();
        place_parts(&self.pose).map(|part| part.translation).into()
    }

    /// The heel and toe of each foot, in the frame of the ground.
    fn soles(&mut self) -> [[Vec3; 2]; 2] {
        self.sample();
        let slid = Vec3::Z * self.mix.travelled(self.time) as f32;
        let parts = place_parts(&self.pose);
        Side::BOTH.map(|side| SOLE.map(|end| parts[side.foot()].apply(end) + slid))
    }
}

fn farthest(from: &[Vec3], to: &[Vec3]) -> f32 {
    let moves = from.iter().zip(to).map(|(from, to)| from.distance(*to));
    moves.fold(0.0, f32::max)
}

fn session() -> Session {
    Session::new("blend", Host::default()).unwrap()
}

fn set(session: &mut Session, name: &str, value: f64) {
    session.set(name, &Value::Number(value)).unwrap();
}

fn at(session: &mut Session, time: f64) -> Data {
    session.seek(&Value::Number(time)).unwrap();
    session.state()
}

fn shares(state: &Data) -> [f64; 3] {
    GAITS.map(|gait| state["weights"][gait.name].number())
}

/// Steps through `seconds`. No sole may sink, and one that touches the ground may not slide
/// faster than `creep` metres a second. Gives the share of the time that each foot is down.
fn check_footing(blend: &mut Blend, start: f64, seconds: f64, creep: f32) -> [f32; 2] {
    const STEPS: u16 = 1000;
    const TOUCHING: f32 = 1e-5;
    let (mut before, mut down) = (blend.go(start).soles(), [0.0; 2]);
    for step in 1..=STEPS {
        let time = start + seconds * f64::from(step) / f64::from(STEPS);
        let soles = blend.go(time).soles();
        for (from, to) in before.as_flattened().iter().zip(soles.as_flattened()) {
            assert!(to.y > -TOUCHING, "sunk to {to} at {time} s");
            let speed = from.distance(*to) * f32::from(STEPS) / seconds as f32;
            let is_planted = from.y.max(to.y) < TOUCHING;
            assert!(!is_planted || speed < creep, "{speed} m/s at {time} s");
        }
        for (down, [heel, toe]) in down.iter_mut().zip(soles) {
            *down += f32::from(heel.y.min(toe.y) < TOUCHING) / f32::from(STEPS);
        }
        before = soles;
    }
    down
}

#[test]
fn in_every_mix_a_planted_foot_neither_slides_nor_sinks_nor_floats() {
    for weights in MIXES {
        let mut blend = mixed(weights);
        let cycle = blend.mix.group().cycle_duration(0.0);
        // A foot is down while it is down in every gait of the mix.
        let stances = GAITS
            .iter()
            .zip(weights)
            .filter(|(gait, weight)| weight * f64::from(gait.stride) > 0.0);
        let stance = stances.map(|(gait, _)| gait.stance).fold(1.0, f32::min);
        for down in check_footing(&mut blend, 0.0, cycle, 0.02) {
            assert!((down - stance).abs() < 0.01, "{weights:?}: down for {down}");
        }
    }
}

#[test]
fn the_ground_keeps_pace_with_the_feet_through_a_glide() {
    let mut blend = mixed([0.0, 1.0, 0.0]);
    blend
        .go(0.15)
        .input(Input::new("run", &[0.5, GLIDE]))
        .unwrap();
    // A changing stride does move a planted foot, but by much less than the 1 m/s of the ground.
    let down = check_footing(&mut blend, 0.0, 1.0, 0.35);
    assert!(down.iter().all(|&down| down > 0.25), "{down:?}");
}

#[test]
fn every_cycle_closes_and_has_no_jolt() {
    for weights in MIXES {
        let mut blend = mixed(weights);
        let step = blend.mix.group().cycle_duration(0.0) / 500.0;
        let mut before = blend.places();
        for index in 1..=510 {
            let places = blend.go(step * f64::from(index)).places();
            let moved = farthest(&before, &places);
            assert!(moved < 0.012, "{weights:?}: {moved} m at step {index}");
            before = places;
        }
    }
}

#[test]
fn the_phase_runs_at_the_weighted_mean_duration() {
    let mut session = session();
    for (name, weight) in [("idle", 1.0), ("walk", 1.0), ("run", 2.0)] {
        set(&mut session, name, weight);
    }
    let state = at(&mut session, 0.7);
    assert_eq!(shares(&state), [0.25, 0.25, 0.5]);
    let cycle = 0.25 * 2.0 + 0.25 * 1.0 + 0.5 * 0.6;
    assert!((state["phase"].number() - 0.7 / cycle).abs() < 1e-9);
}

#[test]
fn with_no_weight_the_figure_stands_and_keeps_its_phase() {
    let mut session = session();
    let phase = at(&mut session, 0.4)["phase"].number();
    set(&mut session, "walk", 0.0);
    set(&mut session, "run", 0.0);
    let state = at(&mut session, 5.0);
    assert_eq!((shares(&state), state["phase"].number()), ([0.0; 3], phase));

    let mut blend = mixed([0.0; 3]);
    assert_eq!(
        check_footing(&mut blend, 0.0, 1.0, 1e-6).map(f32::round),
        [1.0; 2]
    );
}

#[test]
fn a_weight_that_leaps_during_playback_moves_no_part_at_once() {
    for (from, name, weight) in [
        ([0.0, 1.0, 0.0], "run", 10.0),
        ([0.0, 0.0, 1.0], "run", 0.0),
        ([0.0; 3], "run", 0.1),
    ] {
        let mut blend = mixed(from);
        let mut before = blend.go(0.7).places();
        blend.input(Input::new(name, &[weight, GLIDE])).unwrap();
        assert!(farthest(&before, &blend.places()) < 1e-6);
        for millisecond in 1..500 {
            let places = blend.go(0.7 + f64::from(millisecond) / 1000.0).places();
            assert!(farthest(&before, &places) < 0.01);
            before = places;
        }
    }
}

#[test]
fn a_weight_glides_only_while_time_runs_forwards() {
    let mut session = session();
    at(&mut session, 1.0);
    set(&mut session, "idle", 1.0);
    session.play().unwrap();
    set(&mut session, "walk", 2.0);
    session.set_rate(&Value::Number(0.0)).unwrap();
    set(&mut session, "run", 3.0);
    let expected = "1~705600000_idle_1~0_walk_2_0.4~0_run_3";
    assert_eq!(session.inputs().as_deref(), Some(expected));
}

#[test]
fn a_visitors_change_in_reverse_turns_playback_forwards_and_stays() {
    let mut session = session();
    at(&mut session, 30.0);
    session.set_rate(&Value::Number(-0.5)).unwrap();
    session.play().unwrap();
    session.tick(0.013).unwrap();
    assert!(session.adjust("run", &Value::Number(11.0)).is_err());
    assert_eq!(session.rate(), -0.5);
    session.adjust("run", &Value::Number(10.0)).unwrap();
    assert_eq!((session.rate(), session.time()), (0.5, 29.9935));
    session.tick(0.2).unwrap();
    assert_eq!(session.get("run"), Ok(Value::Number(10.0)));
}

#[test]
fn a_mix_keeps_its_moves_on_another_group() {
    let mut blend = mixed([0.0, 1.0, 0.0]);
    blend.go(1.0).input(Input::new("run", &[3.0])).unwrap();
    let clips = GAITS.iter().map(|gait| gait.clip().unwrap());
    let free = blend
        .mix
        .regrouped(|weights| BlendGroup::new(clips, weights))
        .unwrap();
    let shares = [0.5, 2.0].map(|time| Vec::from_iter(free.group().weights(time)));
    assert_eq!(shares, [[0.0, 1.0, 0.0], [0.0, 0.25, 0.75]]);
}

#[test]
fn a_link_with_an_impossible_glide_is_refused() {
    for inputs in [
        "1~0_run_1_0",
        "1~0_run_1_-1",
        "1~0_run_1_9",
        "1~0_run_1_0.4_1",
        "1~0_lean_1",
    ] {
        let Error(message) = session().set_inputs(inputs).unwrap_err();
        assert!(message.contains("is damaged"), "{message}");
    }
}

#[test]
fn an_input_changes_only_what_follows_and_discards_later_ones() {
    let mut session = session();
    let early = at(&mut session, 1.0);
    at(&mut session, 3.0);
    set(&mut session, "idle", 8.0);
    assert_eq!(shares(&session.state()), [0.5, 0.375, 0.125]);
    assert_eq!(at(&mut session, 1.0), early);
    assert_eq!(session.get("idle"), Ok(Value::Number(0.0)));
    set(&mut session, "run", 6.0);
    assert_eq!(shares(&at(&mut session, 4.0)), [0.0, 0.5, 0.5]);
}

#[test]
fn history_is_bounded_and_a_restart_still_works() {
    let mut session = session();
    for frame in 0..MAX_INPUTS + 120 {
        session.advance(1.0 / 60.0).unwrap();
        set(&mut session, "idle", (frame % 9) as f64);
    }
    let (time, weights) = (session.time(), shares(&session.state()));
    assert_eq!(session.inputs(), None);
    let Error(message) = session.seek(&Value::Number(1.0)).unwrap_err();
    assert!(message.contains("history starts at 2 s"), "{message}");
    assert_eq!((session.time(), session.earliest()), (time, 2.0));
    assert_eq!(shares(&at(&mut session, 0.0)), weights);
    assert_eq!(session.inputs().as_deref(), Some(""));
}

#[test]
fn the_layer_turns_the_head_and_trunk_and_leaves_the_gait_alone() {
    let turned = |lean: f32, look: f32| {
        let mut blend = mixed([1.0, 0.0, 0.0]);
        blend.attitude = attitude::layered(lean, look).unwrap();
        let soles = blend.soles();
        let parts = place_parts(&blend.pose);
        (soles, parts[CHEST].rotation, parts[HEAD].rotation)
    };
    let (plain, leaning, looking) = (turned(0.0, 0.0), turned(0.4, 0.0), turned(0.0, 0.8));
    assert_eq!([leaning.0, looking.0], [plain.0; 2]);
    assert!((plain.1.angle_between(leaning.1) - 0.4).abs() < 1e-3);
    let heading = |head: Quat| (head * Vec3::Z).x.atan2((head * Vec3::Z).z);
    assert!((heading(looking.2) - heading(plain.2) - 0.8).abs() < 0.02);
}

#[test]
fn the_period_loops_and_a_week_later_the_motion_is_the_same() {
    let mut blend = Blend::new(&Params::defaults(SCENE.params)).unwrap();
    for time in [0.0, 0.01, 0.4, 0.401] {
        let places = blend.go(time).places();
        for later in [PERIOD, WEEK] {
            assert!(farthest(&places, &blend.go(time + later).places()) < 1e-5);
        }
    }
    // The shader is given the ground's place as an `f32`.
    let mut slid = |time| blend.go(time).sample() as f32;
    assert!((slid(PERIOD + 0.2) - slid(0.2)).abs() < 1e-5);
    let in_a_millisecond = slid(WEEK + 0.201) - slid(WEEK + 0.2);
    assert!((in_a_millisecond - slid(0.001)).abs() < 1e-6);
}

#[test]
fn the_loop_range_of_any_mix_ends_as_it_starts() {
    assert_eq!(mixed([0.0, 6.0, 2.0]).loop_range(), Some(0.0..PERIOD));
    for weights in MIXES.into_iter().chain([[0.0; 3], [0.3, 7.1, 4.9]]) {
        let mut blend = mixed([0.0, 6.0, 2.0]);
        for (gait, weight) in GAITS.iter().zip(weights) {
            let slide = Input::new(gait.name, &[weight, GLIDE]);
            blend.go(3.0).input(slide).unwrap();
        }
        let Range { start, end } = blend.loop_range().unwrap();
        assert!(start >= 3.0 + GLIDE && end > start + 1.0);
        let [(first, before), (last, after)] = [start, end].map(|time| {
            let ground = blend.go(time).sample();
            // The eyes blink when they like.
            figure::blink(&mut blend.pose, 0.0);
            (
                place_parts(&blend.pose).map(|part| part.translation),
                ground,
            )
        });
        assert!(farthest(&first, &last) < 1e-4, "{weights:?}");
        let slid = (after - before).abs();
        assert!(slid.min(2.0 * SQUARE - slid) < 0.05, "{weights:?}: {slid}");
        // Before the change, it is the old mix that is on show.
        assert!(blend.go(1.0).loop_range().unwrap().end <= 3.0);
    }
}

#[test]
fn a_frame_allocates_nothing_even_across_inputs_and_uploads_only_the_placements() {
    let (mut session, mut frame) = (session(), Recording::default());
    session.play().unwrap();
    for (time, name) in [(0.2, "idle"), (0.3, "run"), (0.9, "walk")] {
        at(&mut session, time);
        set(&mut session, name, 4.0);
    }
    at(&mut session, 0.0);
    session.draw(&Recording::VIEW, &mut frame);
    let uploads = frame.uploads;
    let counted = allocation_counter::measure(|| {
        for step in [1.0 / 60.0, -1.0 / 60.0] {
            for _ in 0..90 {
                session.advance(step).unwrap();
                session.draw(&Recording::VIEW, &mut frame);
                session.draw(&Recording::VIEW, &mut frame);
            }
        }
    });
    assert_eq!((counted.count_total, frame.uploads - uploads), (0, 180));
}

#[test]
fn a_drag_turns_the_camera_round_and_round() {
    let mut session = session();
    set(&mut session, "camera", -170.0);
    let by = Vec2::X * Recording::VIEW.size.y / 10.0;
    let drag = Gesture::Drag { at: by, by };
    session.gesture(drag, &Recording::VIEW).unwrap();
    assert_eq!(session.get("camera"), Ok(Value::Number(170.0)));
}

#[test]
fn the_two_orders_end_facing_different_ways() {
    let facing = |time| {
        let order = order::at(time);
        [0, 1].map(|side| {
            let parts = order["rotations"].items()[side].items();
            Quat::from_array([0, 1, 2, 3].map(|part| parts[part].number() as f32)) * Vec3::Z
        })
    };
    // Turned aside, the face lies on the second turn's axis. Tipped back, it lies on the first's.
    for (time, expected) in [
        (0.0, [Vec3::X, Vec3::Y]),
        (1.5, [Vec3::Z; 2]),
        (4.2, [Vec3::X, Vec3::Y]),
    ] {
        assert!(farthest(&facing(time), &expected) < 1e-5, "at {time} s");
    }
}

#[test]
fn the_editor_plays_springs_and_easings_and_places_a_fault() {
    let mut blend = mixed([1.0; 3]);
    let mut value =
        |text, time| blend.go(time).inspect("playhead", text).unwrap()["value"].number();
    assert!((value("Spring(1, 100, 10)", 0.5) - 1.07459).abs() < 1e-5);
    assert!((value("easeInQuad /* no spring */", 0.75) - 0.25).abs() < 1e-9);
    assert_eq!(value("easeInQuad", 1.6), 1.0);

    let endless = blend.inspect("curve", "spring(1, 100, 0)").unwrap();
    assert_eq!(
        (&endless["ends"], endless["seconds"].number()),
        (&Data::Bool(false), 10.0)
    );
    let refused = blend.inspect("curve", "spring(1, -5, 10)").unwrap();
    assert_eq!(refused["offset"].number(), 10.0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded(3) })]

    #[test]
    fn no_input_moves_the_phase_and_the_logged_ones_bring_back_the_same_run(
        moves in prop::collection::vec(
            (prop_oneof![Just(0.0), -0.5..1.0], 0..3_usize, prop_oneof![Just(0.0), 0.0..10.0], any::<bool>()),
            1..16,
        ),
    ) {
        let (mut blend, mut time) = (mixed([0.0, 6.0, 2.0]), 0.0_f64);
        for (step, gait, weight, glides) in moves {
            time = (time + step).max(0.0);
            let phase = blend.go(time).state()["phase"].number();
            let numbers = &[weight, GLIDE][..=usize::from(glides)];
            blend.input(Input::new(GAITS[gait].name, numbers)).unwrap();
            prop_assert!((blend.state()["phase"].number() - phase).abs() < 1e-9);
        }
        let mut copy = mixed([0.0, 6.0, 2.0]);
        for (time, input) in blend.inputs().unwrap() {
            copy.seek(time).unwrap();
            copy.input(input).unwrap();
        }
        for time in [time / 2.0, time, time + 0.1, time + 5.0] {
            prop_assert_eq!(blend.go(time).state(), copy.go(time).state());
            prop_assert_eq!(blend.soles(), copy.soles());
        }
    }
}
