//! Real WebGL2 pixels, in whichever browser `wasm-pack test` drives.

use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlCanvasElement;

use super::{context_2d, new_canvas, player::Player};
use crate::scenes::SCENES;

wasm_bindgen_test_configure!(run_in_browser);

const SIDE: u32 = 400;
/// The seconds from percent 0 to percent 1.
const LEG: f64 = 5.75;

/// A player on a square canvas outside the document.
struct Rig(Player, HtmlCanvasElement);

fn square_canvas() -> HtmlCanvasElement {
    let canvas = new_canvas().unwrap();
    canvas.set_width(SIDE);
    canvas.set_height(SIDE);
    canvas
}

impl Rig {
    fn new(scene: &str) -> Self {
        let canvas = square_canvas();
        let player = Player::new(canvas.clone().into(), &scene.into()).unwrap();
        Self(player, canvas)
    }

    fn gasket(depth: u32, mapping: &str) -> Self {
        let rig = Self::new("gasket");
        rig.0.set(&"depth".into(), &depth.into()).unwrap();
        rig.0.set(&"mapping".into(), &mapping.into()).unwrap();
        rig
    }

    fn picture_at(&self, time: f64) -> Picture {
        self.0.seek(&JsValue::from(time)).unwrap();
        self.0.draw().unwrap();
        let copy = context_2d(&square_canvas()).unwrap();
        copy.draw_image_with_html_canvas_element(&self.1, 0.0, 0.0)
            .unwrap();
        let image = copy.get_image_data(0.0, 0.0, SIDE.into(), SIDE.into());
        Picture(image.unwrap().data().as_chunks().0.to_vec())
    }
}

#[derive(PartialEq)]
struct Picture(Vec<[u8; 4]>);

impl Picture {
    /// Whether the pixel differs from the top left one, which is backdrop.
    fn is_inked(&self, index: u32) -> bool {
        self.0[index as usize] != self.0[0]
    }

    /// Whether there is ink at a point of the gasket: y upward, and one unit from centre to corner.
    fn covers(&self, x: f32, y: f32) -> bool {
        let unit = 0.88 * SIDE as f32 / 3f32.sqrt();
        let [column, row] = [x, 0.25 - y].map(|along| (SIDE as f32 / 2.0 + along * unit) as u32);
        self.is_inked(row * SIDE + column)
    }

    fn ink(&self) -> usize {
        (0..SIDE * SIDE).filter(|&at| self.is_inked(at)).count()
    }
}

#[wasm_bindgen_test]
fn the_gasket_has_filled_corners_and_an_empty_centre() {
    let picture = Rig::gasket(2, "open").picture_at(LEG);
    for (x, y) in [(0.0, 0.75), (-0.65, -0.375), (0.65, -0.375)] {
        assert!(picture.covers(x, y), "the corner at {x}, {y} is empty");
    }
    for (x, y) in [(0.0, 0.0), (0.0, 0.5), (-0.433, -0.25), (0.433, -0.25)] {
        assert!(!picture.covers(x, y), "the hole at {x}, {y} is filled");
    }
}

#[wasm_bindgen_test]
fn an_open_gasket_starts_whole_and_loses_a_quarter() {
    let rig = Rig::gasket(1, "open");
    let (start, end) = (rig.picture_at(0.0), rig.picture_at(LEG));
    assert!(start.covers(0.0, -0.1));
    let share = end.ink() as f64 / start.ink() as f64;
    assert!((share - 0.75).abs() < 0.02, "{share}");
}

#[wasm_bindgen_test]
fn vertices_past_a_16_bit_index_are_drawn() {
    // Each corner has a third of the 177,147 vertices, and the right one has the last.
    let picture = Rig::gasket(10, "open").picture_at(0.0);
    let ink_in = |columns: std::ops::Range<u32>| {
        let inside = (0..SIDE * SIDE).filter(|at| columns.contains(&(at % SIDE)));
        inside.filter(|&at| picture.is_inked(at)).count() as f64
    };
    let (left, right) = (ink_in(0..SIDE / 2), ink_in(SIDE / 2..SIDE));
    assert!(
        left > 2000.0 && (right / left - 1.0).abs() < 0.1,
        "{left}, {right}"
    );
}

#[wasm_bindgen_test]
fn every_scene_moves_and_draws_a_time_the_same_way_twice() {
    for info in SCENES {
        let rig = Rig::new(info.name);
        let [first, later, again] = [0.5, 2.25, 0.5].map(|time| rig.picture_at(time));
        assert!(first.ink() > 500, "{} is blank", info.name);
        assert!(first != later, "{} stands still", info.name);
        assert!(first == again, "{} depends on the way there", info.name);
    }
}

#[wasm_bindgen_test]
fn a_shader_that_does_not_compile_is_an_error_that_names_it() {
    use crate::frame::{Draw, Recording, Shader};
    const BROKEN: Shader = Shader {
        name: "broken.vert",
        vertex: "void main() { nonsense; }",
        fragment: "void main() {}",
    };
    let gpu = super::gpu::Gpu::new(square_canvas(), crate::frame::Backdrop::Theme).unwrap();
    let drawn = gpu.render(&Recording::VIEW, false, &mut |frame| {
        frame.draw(&Draw::new(&BROKEN, 0..3))
    });
    let message = drawn.unwrap_err().0;
    assert!(
        message.contains("broken.vert") && message.contains("nonsense"),
        "{message}"
    );
}
