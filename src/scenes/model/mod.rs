//! The `model` scene: a character from a glTF file, whose clips are mixed by weight.

mod character;
mod files;
mod framing;
mod material;
mod painter;
mod palette;
mod skeleton;
mod surface;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod vertices;

use std::rc::Rc;

use self::{
    character::Character,
    files::Files,
    framing::Framing,
    painter::{Painter, Posed},
};
use super::{
    Data, Definition, Error, File, Gesture, Host, Input, Param, Params, Reaction, Scene, excerpt,
    mix::{GLIDE, Mix},
};
use crate::{
    frame::{Frame, View},
    motion::{
        BlendGroup, BoxedClip, Clip, ClipExt, Loop, MotionError, Ticks,
        gltf::{MAX_FILE_BYTES, RigClip, RigPose, source::at_most},
    },
    paint::{figure, stage::Volume},
};

const EXPLANATION: &str = "The file is read into a rig and its clips, which are ordinary clips \
    of the engine, so a blend group mixes them by weight. In step, all play at the same phase, as \
    a walk and a run must; otherwise each loops at its own pace. The mixed pose gives a matrix for \
    each joint, and the GPU bends the mesh by those. The file never leaves this page.";
/// A clip's parameter is named by this and its index.
const CLIP: &str = "clip";
/// The most characters of a clip's name that its slider shows.
const LABEL_CHARS: usize = 40;
/// A clip shorter than this, in seconds, is a single pose. It is held for a second.
const SHORTEST_CLIP: f64 = 1e-3;
/// The scrubber and exports offer whole cycles, and at least this many seconds.
const SHORTEST_PERIOD: f64 = 3.0;
const LONGEST_PERIOD: f64 = 3600.0;
/// How much larger than what is framed the shadow map is, since a mix may stray outside every clip.
const SHADOW_MARGIN: f32 = 1.25;
/// In metres. It is crisper than the robot's, for a model's finer parts.
const SHADOW_SOFTNESS: f32 = 0.025;

/// Reads the chosen files, with any images that the browser has decoded.
pub fn open(files: &[File], _: Host) -> Result<Definition, Error> {
    let files = Files::new(files)?;
    let character = Rc::new(Character::read(files, &files.source()?)?);
    let framing = frame(&character)?;
    Ok(Definition {
        params: params(&character),
        summary: "Your own model stands on the stage, and plays a mix of its clips.".into(),
        explanation: EXPLANATION,
        source: excerpt!("mod.rs").into(),
        gesture_hint: Some("Drag to look around"),
        ..Definition::new("model", files.title().to_owned(), move |params, _| {
            Ok(Box::new(Shown::new(character.clone(), framing, params)?))
        })
    })
}

/// The images for the browser to decode, each under the name that [`open`] expects it by.
/// It refuses whatever `open` would.
pub fn encoded_images(files: &[File]) -> Result<Vec<File>, Error> {
    let files = Files::new(files)?;
    let source = files.source()?;
    let character = Character::read(files, &source)?;
    frame(&character)?;
    let (mut images, mut total) = (Vec::new(), 0);
    for index in character.wanted_images() {
        if let Some(bytes) = files.encoded_image(&source, &source.root.images[index]) {
            total += bytes.len();
            at_most("bytes of textures", total, MAX_FILE_BYTES)?;
            let name = format!("{}{index}", files::DECODED_IMAGE);
            images.push(File { name, bytes });
        }
    }
    Ok(images)
}

fn frame(character: &Character) -> Result<Framing, Error> {
    Framing::new(character).ok_or_else(|| match character.model.rig().node_count() {
        0 => Error("the file is empty: it has no nodes".into()),
        _ => Error("the file's numbers are so large that the model cannot be placed".into()),
    })
}

fn params(character: &Character) -> Vec<Param> {
    let clips = character.model.clips();
    let weight = |(index, clip): (usize, &RigClip)| {
        let name = clip.name().map(str::trim).filter(|name| !name.is_empty());
        let label = name.map(|name| name.chars().take(LABEL_CHARS).collect());
        Param::number("", "", [0.0, 10.0], if index == 0 { 5.0 } else { 0.0 })
            .gliding(GLIDE)
            .named(
                format!("{CLIP}{index}"),
                label.unwrap_or_else(|| format!("Clip {}", index + 1)),
            )
    };
    let mut params: Vec<_> = clips.iter().enumerate().map(weight).collect();
    params.extend((clips.len() > 1).then_some(Param::toggle("inStep", "In step", true)));
    params.extend([
        Param::toggle("skeleton", "Skeleton", character.pieces.is_empty()),
        Param::number("camera", "Camera", [-180.0, 180.0], -40.0)
            .unit("°")
            .secondary(),
        Param::number("tilt", "Tilt", [0.0, 85.0], 12.0)
            .unit("°")
            .secondary(),
        Param::number("zoom", "Zoom", [0.5, 8.0], 1.0)
            .unit("×")
            .secondary(),
    ]);
    params
}

struct Shown {
    character: Rc<Character>,
    framing: Framing,
    params: Params,
    /// None for a file with no clips.
    mix: Option<Mix<BoxedClip<RigPose>>>,
    time: Ticks,
    pose: RigPose,
    painter: Painter,
}

/// The seconds that one pass of a clip is given.
fn cycle(clip: &RigClip) -> f64 {
    Some(clip.duration())
        .filter(|&seconds| seconds >= SHORTEST_CLIP)
        .unwrap_or(1.0)
}

fn is_in_step(character: &Character, params: &Params) -> bool {
    character.model.clips().len() < 2 || params.toggle("inStep")
}

fn group(
    character: &Character,
    params: &Params,
    weights: &[f64],
) -> Result<BlendGroup<BoxedClip<RigPose>>, MotionError> {
    let in_step = is_in_step(character, params);
    let member = |clip: &RigClip| {
        let pass = clip.clone().delay(cycle(clip) - clip.duration())?;
        Ok(match in_step {
            true => pass.boxed(),
            false => pass.forever(Loop::Cycle)?.boxed(),
        })
    };
    let members = character.model.clips().iter().map(member);
    let members = members.collect::<Result<Vec<_>, MotionError>>()?;
    if in_step {
        BlendGroup::synchronised(members, weights)
    } else {
        BlendGroup::new(members, weights)
    }
}

fn clip_named(name: &str) -> Option<usize> {
    name.strip_prefix(CLIP)?.parse().ok()
}

impl Shown {
    fn new(character: Rc<Character>, framing: Framing, params: &Params) -> Result<Self, Error> {
        let clips = 0..character.model.clips().len();
        let weights: Vec<_> = (clips.map(|it| params.number(&format!("{CLIP}{it}")))).collect();
        let mix = || Mix::new(&weights, |weights| group(&character, params, weights));
        Ok(Self {
            mix: (!weights.is_empty()).then(mix).transpose()?,
            params: params.clone(),
            time: Ticks::ZERO,
            pose: character.model.rig().rest_pose().clone(),
            painter: Painter::new(&character),
            character,
            framing,
        })
    }
}

impl Scene for Shown {
    fn configure(&mut self, params: &Params, changed: &str) -> Result<(), Error> {
        if let Some(mix) = self.mix.as_mut().filter(|_| changed == "inStep") {
            *mix = mix.regrouped(|weights| group(&self.character, params, weights))?;
        }
        self.params = params.clone();
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.time = self
            .mix
            .as_ref()
            .map_or(Ok(time), |it| it.remembered(time))?;
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let rig = self.character.model.rig();
        // excerpt-start
        // The group turns its input into the mix of the clips.
        // With every weight at zero, the model is left at rest.
        self.pose.clone_from(rig.rest_pose());
        if let Some(mix) = &self.mix {
            mix.group().sample(self.time.seconds(), &mut self.pose);
        }
        // excerpt-end

        let radians = |name| self.params.number(name).to_radians() as f32;
        let (mut shot, volume) = (
            figure::portrait(radians("camera"), view.theme),
            self.framing.volume,
        );
        shot.camera.subject = volume;
        shot.camera.pitch = radians("tilt");
        shot.camera.zoom = self.params.number("zoom") as f32;
        shot.light.casters = Volume {
            radius: SHADOW_MARGIN * volume.radius,
            height: SHADOW_MARGIN * volume.height,
            ..volume
        };
        shot.light.softness = SHADOW_SOFTNESS;
        shot.ground.footprint = volume.radius.min(shot.ground.footprint);
        let posed = Posed {
            character: &self.character,
            pose: &self.pose,
            to_stage: self.framing.to_stage,
            shows_skeleton: self.params.toggle("skeleton"),
        };
        self.painter.draw(posed, &shot, view, frame);
    }

    fn state(&self) -> Data {
        let (group, time) = (self.mix.as_ref().map(Mix::group), self.time.seconds());
        let weights = group.into_iter().flat_map(|group| group.weights(time));
        Data::record([
            ("weights", Data::list(weights)),
            ("phase", group.map_or(0.0, |group| group.phase(time)).into()),
        ])
    }

    /// Of the mix that the sliders were last set to, so that an export of it loops.
    fn period(&self) -> f64 {
        let Some(mix) = &self.mix else {
            return SHORTEST_PERIOD;
        };
        let weights = mix.weights(mix.last_input().unwrap_or(mix.earliest()));
        let total: f64 = weights.iter().sum();
        let clips = self.character.model.clips().iter().zip(weights);
        let playing = clips.filter(|&(_, &weight)| weight > 0.0);
        let cycle = match is_in_step(&self.character, &self.params) {
            _ if total == 0.0 => SHORTEST_PERIOD,
            true => playing
                .map(|(it, weight)| cycle(it) * (weight / total))
                .sum(),
            false => playing.map(|(it, _)| cycle(it)).fold(0.0, f64::max),
        };
        (cycle * (SHORTEST_PERIOD / cycle).ceil()).min(LONGEST_PERIOD)
    }

    fn loop_range(&self) -> Option<std::ops::Range<f64>> {
        let start = self.mix.as_ref()?.steady_ranges(self.time).last()?.start;
        Some(start..start + self.period())
    }

    fn earliest(&self) -> Ticks {
        self.mix.as_ref().map_or(Ticks::ZERO, Mix::earliest)
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        let slider = self.mix.as_mut().zip(clip_named(&input.name));
        let (mix, clip) = slider.expect("only the clips' weights are logged");
        Ok(mix.slide(self.time, clip, input)?)
    }

    fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        self.mix.as_ref().map_or(Some(Vec::new()), Mix::inputs)
    }

    fn last_input(&self) -> Option<Ticks> {
        self.mix.as_ref()?.last_input()
    }

    fn logged(&self, name: &str) -> Option<f64> {
        let weights = self.mix.as_ref()?.weights(self.time);
        weights.get(clip_named(name)?).copied()
    }

    fn drags_sideways_only(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, view: &View) -> Reaction {
        let Gesture::Drag { by, .. } = gesture else {
            return Reaction::Ignore;
        };
        let turned = figure::dragged_around(self.params.number("camera"), by, view);
        Reaction::Set(vec![("camera", turned)])
    }

    /// The one topic is "notes", on what of the file is not shown.
    fn inspect(&self, _: &str, _: &str) -> Result<Data, Error> {
        Ok(Data::list(self.character.notes.iter().cloned()))
    }
}
