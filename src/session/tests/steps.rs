use proptest::prelude::*;

use crate::{
    frame::{Frame, View},
    motion::{Ticks, choreography::Marker},
    scenes::{Data, Definition, Error, Host, Params, Scene, Value},
    session::Session,
};

/// A script that writes a line at its start and after each pause. Its state is how many lines show.
#[derive(Clone)]
struct Talk {
    duration: f64,
    pauses: Vec<Marker>,
    writes_last_line: bool,
    lines: usize,
}

impl Scene for Talk {
    fn configure(&mut self, _: &Params, _: &str) -> Result<(), Error> {
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.lines = 1 + self.pauses.iter().filter(|it| it.ticks() <= time).count();
        Ok(())
    }

    fn seek_pause(&mut self, index: usize) -> Result<(), Error> {
        self.lines = index + 1;
        Ok(())
    }

    fn draw(&mut self, _: &View, _: &mut dyn Frame) {}

    fn state(&self) -> Data {
        self.lines.into()
    }

    fn period(&self) -> f64 {
        self.duration
    }

    fn duration(&self) -> f64 {
        self.duration
    }

    fn pauses(&self) -> &[Marker] {
        &self.pauses
    }

    fn changes_after_last_pause(&self) -> bool {
        self.writes_last_line
    }
}

fn talk(pauses: &[f64], duration: f64, writes_last_line: bool) -> Definition {
    let pause = |&time| Marker::pause("ask", Ticks::from_seconds(time));
    let talk = Talk {
        duration,
        pauses: pauses.iter().map(pause).collect(),
        writes_last_line,
        lines: 1 + pauses.iter().filter(|&&time| time == 0.0).count(),
    };
    Definition::new("talk", "Talk", move |_, _| Ok(Box::new(talk.clone())))
}

fn open(pauses: &[f64], duration: f64) -> Session {
    Session::open(talk(pauses, duration, true), Host::default()).unwrap()
}

/// The time, the step, and the number of lines that show.
fn position(session: &Session) -> (f64, Option<usize>, usize) {
    let lines = session.state().number() as usize;
    (session.time(), session.step(), lines)
}

fn play_out(session: &mut Session) {
    while session.playing() {
        // A first frame takes no time.
        session.tick(0.0).unwrap();
        session.tick(0.2).unwrap();
    }
}

#[test]
fn a_pause_at_the_end_holds_the_question_and_the_end_shows_the_answer() {
    let mut session = open(&[1.0], 1.0);
    session.play().unwrap();
    play_out(&mut session);
    assert_eq!(position(&session), (1.0, Some(1), 1));
    assert!(!session.has_ended());
    session.play().unwrap();
    play_out(&mut session);
    assert_eq!(position(&session), (1.0, Some(2), 2));
    assert!(session.has_ended());

    session.go(1.0);
    assert_eq!(position(&session), (1.0, Some(1), 1));
    session.go(1.5);
    assert_eq!(position(&session), (1.0, Some(2), 2));
}

#[test]
fn next_finishes_a_running_step_and_previous_takes_it_back() {
    let mut session = open(&[1.0, 2.0], 3.0);
    for _ in 0..3 {
        session.next().unwrap();
    }
    session.tick(0.25).unwrap();
    assert_eq!(position(&session), (1.25, None, 2));
    session.previous().unwrap();
    assert_eq!(position(&session), (1.0, Some(1), 1));
    assert!(!session.playing());
}

#[test]
fn a_last_pause_with_nothing_after_it_is_the_end() {
    let mut session = Session::open(talk(&[1.0], 1.0, false), Host::default()).unwrap();
    session.next().unwrap();
    play_out(&mut session);
    assert_eq!((session.step(), session.next()), (Some(1), Ok(false)));
}

#[test]
fn an_endless_scene_has_no_steps() {
    let mut session = Session::new("gasket", Host::default()).unwrap();
    session.go(1.0);
    assert_eq!((session.next(), session.previous()), (Ok(false), Ok(false)));
    let Error(refusal) = session.seek_step(&Value::Number(1.0)).unwrap_err();
    assert!(refusal.contains("no steps"), "{refusal}");
}

#[test]
fn a_visit_and_a_new_recording_both_keep_the_step() {
    let mut session = open(&[1.0, 1.0], 1.0);
    session.seek_step(&Value::Text("2".into())).unwrap();
    for (step, lines) in [(None, 3), (Some(1), 1)] {
        let mut look = |there: &mut Session| {
            assert_eq!(position(there).2, lines);
            Ok(())
        };
        session.visit(1.0, step, &mut look).unwrap();
        assert_eq!(position(&session), (1.0, Some(2), 2));
    }
    session.replace(talk(&[0.5, 0.75], 2.0, true)).unwrap();
    assert_eq!(position(&session), (0.75, Some(2), 2));
    assert!(session.seek_step(&Value::Number(4.0)).is_err());
}

proptest! {
    #![proptest_config(crate::seeded::seeded(22))]

    #[test]
    fn a_clicker_meets_every_step_once_in_each_direction(
        gaps in prop::collection::vec(prop::sample::select(vec![0.0, 0.0, 0.125, 1.0]), 2..8),
        is_impatient: bool,
    ) {
        let add = |time: &mut f64, gap: &f64| {
            *time += gap;
            Some(*time)
        };
        let times: Vec<f64> = gaps.iter().scan(0.0, add).collect();
        let (&duration, pauses) = times.split_last().unwrap();
        let mut expected: Vec<_> = (1..).zip(&times).map(|(step, &time)| (time, Some(step), step)).collect();
        if times[0] > 0.0 {
            expected.insert(0, (0.0, None, 1));
        }

        let mut session = open(pauses, duration);
        let mut met = vec![position(&session)];
        while session.next().unwrap() {
            if is_impatient && session.playing() {
                session.next().unwrap();
            }
            play_out(&mut session);
            met.push(position(&session));
        }
        prop_assert_eq!(&met, &expected);

        let mut met = vec![position(&session)];
        while session.previous().unwrap() {
            met.insert(0, position(&session));
        }
        prop_assert_eq!(&met, &expected);
    }
}
