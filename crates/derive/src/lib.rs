//! `#[derive(Animatable)]`. Use it through the engine's `derive` feature.
