//! The package's TypeScript types, written at compile time from the scenes' declarations.

// Only the custom section reads this, and the compiler does not count that as a use.
#![allow(dead_code)]

use std::borrow::Cow;

use wasm_bindgen::prelude::*;

use crate::scenes::{Kind, SCENES, SceneInfo};

#[wasm_bindgen(typescript_custom_section)]
const PLAYER: &str = include_str!("player.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const SCENE_TYPES: &str = const { &scenes() }.as_str();

/// A string that can be built in a constant.
struct Text {
    bytes: [u8; 1 << 14],
    length: usize,
}

impl Text {
    const fn push(&mut self, parts: &[&str]) {
        let mut index = 0;
        while index < parts.len() {
            let part = parts[index].as_bytes();
            self.bytes
                .split_at_mut(self.length)
                .1
                .split_at_mut(part.len())
                .0
                .copy_from_slice(part);
            self.length += part.len();
            index += 1;
        }
    }

    const fn push_union(&mut self, names: &[&str]) {
        let mut index = 0;
        while index < names.len() {
            self.push(&[if index == 0 { "\"" } else { " | \"" }, names[index], "\""]);
            index += 1;
        }
        if names.is_empty() {
            self.push(&["never"]);
        }
    }

    const fn push_scene(&mut self, scene: &SceneInfo) {
        self.push(&["  ", scene.name, ": {\n    parameters: {\n"]);
        let mut index = 0;
        while index < scene.params.len() {
            let param = &scene.params[index];
            let Cow::Borrowed(name) = &param.name else {
                panic!("a built-in scene's names are constants")
            };
            self.push(&["      ", name, ": "]);
            match param.kind {
                Kind::Number { .. } => self.push(&["number"]),
                Kind::Choice { options, .. } => self.push_union(options),
                Kind::Toggle { .. } => self.push(&["boolean"]),
                Kind::Text { .. } => self.push(&["string"]),
            }
            self.push(&[";\n"]);
            index += 1;
        }
        self.push(&["    };\n    event: "]);
        self.push_union(scene.events);
        self.push(&[";\n    state: { ", scene.state_type, " };\n  };\n"]);
    }

    const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => panic!("only whole strings were pushed"),
        }
    }
}

const fn scenes() -> Text {
    let mut text = Text {
        bytes: [0; _],
        length: 0,
    };
    text.push(&["/** Each scene's parameters, events and state. */\nexport interface Scenes {\n"]);
    let mut index = 0;
    while index < SCENES.len() {
        text.push_scene(&SCENES[index]);
        index += 1;
    }
    text.push(&["}\n"]);
    text
}
