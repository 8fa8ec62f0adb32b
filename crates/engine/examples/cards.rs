//! A card game's animations in `bevy_ecs`: deal, flip and discard, saved and loaded again.
//!
//! `cargo run -p gasket-motion-engine --features derive,serde --example cards` prints the table as the game goes on.
//! `cargo run -p gasket-motion-engine --features derive,serde --example cards -- FILE` saves the score there, and not in the temporary folder.

use std::error::Error;
use std::f32::consts::PI;
use std::path::PathBuf;
use std::{env, fs};

use bevy_ecs::prelude::{
    Component, IntoScheduleConfigs, Query, Res, ResMut, Resource, Schedule, World,
};
use gasket_motion_engine::choreography::{Cast, ScoreData, Stage, Track, TrackClip};
use gasket_motion_engine::glam::{Quat, Vec2, vec2};
use gasket_motion_engine::{Animatable, Clip, Color, Easing, SpringConfig};

const HAND: [(&str, u32); 5] = [("K♠", 13), ("3♥", 3), ("9♦", 9), ("5♣", 5), ("A♥", 14)];
const LOWEST_KEPT: u32 = 7;
const DECK: Vec2 = vec2(0.0, 200.0);
const DISCARDS: Vec2 = vec2(300.0, 200.0);
const CARD_WIDTH: f32 = 70.0;
const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// For any clip that a saved score cannot hold as it is. This script has none.
const TOLERANCE: f64 = 0.01;

#[derive(Clone, Debug, Component, Animatable)]
struct Card {
    position: Vec2,
    rotation: Quat,
    tint: Color,
    is_face_up: bool,
}

#[derive(Component)]
struct Label(&'static str);

#[derive(Component)]
struct Animation(TrackClip<Card>);

/// The score, and the stretch of it that the latest frame covered.
#[derive(Resource)]
struct Playhead {
    score: ScoreData,
    previous: f64,
    time: f64,
}

fn in_the_deck() -> Card {
    Card {
        position: DECK,
        rotation: Quat::from_rotation_y(PI),
        tint: Color::hex(0xffffff),
        is_face_up: false,
    }
}

async fn play_a_hand(stage: &Stage, cards: &[Track<Card>]) {
    let deals = (0_u8..)
        .zip(cards)
        .map(|(place, &card)| deal(stage, card, place));
    stage.span("deal", stage.stagger(0.1, deals)).await;
    stage.mark("dealt");

    let flips = cards.iter().map(|&card| flip(stage, card));
    stage.span("flip", stage.stagger(0.15, flips)).await;
    stage.mark("shown");

    let low = cards
        .iter()
        .zip(HAND)
        .filter(|(_, (_, rank))| *rank < LOWEST_KEPT);
    let discards = low.map(|(&card, _)| discard(stage, card));
    stage.span("discard", stage.stagger(0.2, discards)).await;
    stage.mark("discarded");
}

async fn deal(stage: &Stage, card: Track<Card>, place: u8) {
    let position = stage.field(card, |card| &mut card.position);
    let in_hand = vec2(CARD_WIDTH * f32::from(place), 0.0);
    stage
        .tween(position, in_hand, 0.4)
        .ease(Easing::EASE_OUT)
        .await;
}

/// The face shows from halfway through the turn, when the card is seen edge on.
async fn flip(stage: &Stage, card: Track<Card>) {
    let face_up = Card {
        rotation: Quat::IDENTITY,
        is_face_up: true,
        ..stage.value(card)
    };
    stage
        .tween(card, face_up, 0.3)
        .ease(Easing::EASE_IN_OUT)
        .await;
}

/// Two fields move at once, each in its own way.
async fn discard(stage: &Stage, card: Track<Card>) {
    let position = stage.field(card, |card| &mut card.position);
    let tint = stage.field(card, |card| &mut card.tint);
    let slide = stage.spring(position, DISCARDS, SpringConfig::default());
    stage
        .join(slide, stage.tween(tint, Color::hex(0x808080), 0.5))
        .await;
}

fn advance(mut playhead: ResMut<Playhead>) {
    playhead.previous = playhead.time;
    playhead.time += FRAME_SECONDS;
}

fn animate(playhead: Res<Playhead>, mut cards: Query<(&Animation, &mut Card)>) {
    for (Animation(clip), mut card) in &mut cards {
        clip.sample(playhead.time, &mut card);
    }
}

fn print_at_markers(playhead: Res<Playhead>, cards: Query<(&Label, &Card)>) {
    for marker in playhead.score.crossed(playhead.previous, playhead.time) {
        println!("{:.2} s: {}", marker.time(), marker.name());
        for (Label(label), card) in &cards {
            let face = if card.is_face_up { label } else { "??" };
            let (Vec2 { x, y }, [brightness, ..]) = (card.position, card.tint.to_srgba());
            println!(
                "  {face} at ({x:3.0}, {y:3.0}), {:.0}% bright",
                100.0 * brightness
            );
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut cast = Cast::new();
    let cards = HAND.map(|(label, _)| cast.named(label, in_the_deck()));
    let recorded = cast.record(async |stage| play_a_hand(stage, &cards).await)?;

    let file = env::args_os()
        .nth(1)
        .map_or_else(|| env::temp_dir().join("cards.score.json"), PathBuf::from);
    fs::write(&file, recorded.to_data(TOLERANCE)?.to_json()?)?;
    let score = ScoreData::from_json(&fs::read_to_string(&file)?)?;
    println!(
        "Saved {} tracks to {}, and loaded them again.",
        score.tracks().len(),
        file.display()
    );

    let mut world = World::new();
    for (label, _) in HAND {
        let animation = Animation(score.clip(label, in_the_deck())?);
        world.spawn((Label(label), in_the_deck(), animation));
    }
    let duration = score.duration();
    world.insert_resource(Playhead {
        score,
        previous: 0.0,
        time: 0.0,
    });

    let mut frame = Schedule::default();
    frame.add_systems((advance, animate, print_at_markers).chain());
    while world.resource::<Playhead>().time < duration {
        frame.run(&mut world);
    }
    Ok(())
}
