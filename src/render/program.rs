//! A linked shader program and the locations of its inputs.

use std::rc::Rc;

use glow::HasContext;

use crate::{frame::Shader, scenes::Error};

/// Goes before every shader. `#line` keeps the line numbers in errors those of the file.
const PREAMBLE: &str = include_str!("../../shaders/preamble.glsl");

/// Only a document's solids can be translucent, and a branch that is never taken still slows software GL.
const DEFINES: &str = if cfg!(feature = "_solids") {
    "#define STIPPLES\n#line 1\n"
} else {
    ""
};

pub struct Program {
    pub name: &'static str,
    gl: Rc<glow::Context>,
    handle: glow::Program,
    attributes: Vec<(&'static str, Option<u32>)>,
    uniforms: Vec<(&'static str, Option<glow::UniformLocation>)>,
}

impl Program {
    pub fn link(gl: Rc<glow::Context>, shader: &Shader) -> Result<Self, Error> {
        let handle = unsafe { gl.create_program() }.map_err(Error)?;
        let program = Self {
            name: shader.name,
            gl,
            handle,
            attributes: Vec::new(),
            uniforms: Vec::new(),
        };
        program.attach(glow::VERTEX_SHADER, shader.vertex)?;
        program.attach(glow::FRAGMENT_SHADER, shader.fragment)?;
        unsafe {
            program.gl.link_program(handle);
            if !program.gl.get_program_link_status(handle) {
                return Err(program.failure("link", &program.gl.get_program_info_log(handle)));
            }
        }
        Ok(program)
    }

    fn attach(&self, stage: u32, source: &str) -> Result<(), Error> {
        let gl = &self.gl;
        unsafe {
            let shader = gl.create_shader(stage).map_err(Error)?;
            gl.shader_source(shader, &[PREAMBLE, DEFINES, source].concat());
            gl.compile_shader(shader);
            gl.attach_shader(self.handle, shader);
            let log =
                (!gl.get_shader_compile_status(shader)).then(|| gl.get_shader_info_log(shader));
            // GL keeps an attached shader until its program goes.
            gl.delete_shader(shader);
            log.map_or(Ok(()), |log| Err(self.failure("compile", &log)))
        }
    }

    fn failure(&self, step: &str, log: &str) -> Error {
        let log = log.trim_end_matches(['\0', '\n']);
        Error(format!("the shader {} failed to {step}: {log}", self.name))
    }

    pub fn activate(&self) {
        unsafe { self.gl.use_program(Some(self.handle)) }
    }

    pub fn attribute(&mut self, name: &'static str) -> Option<u32> {
        cached(&mut self.attributes, name, || unsafe {
            self.gl.get_attrib_location(self.handle, name)
        })
    }

    pub fn uniform(&mut self, name: &'static str) -> Option<glow::UniformLocation> {
        cached(&mut self.uniforms, name, || unsafe {
            self.gl.get_uniform_location(self.handle, name)
        })
    }
}

fn cached<T: Clone>(
    cache: &mut Vec<(&'static str, T)>,
    name: &'static str,
    look_up: impl FnOnce() -> T,
) -> T {
    match cache.iter().find(|(known, _)| *known == name) {
        Some((_, location)) => location.clone(),
        None => cache.push_mut((name, look_up())).1.clone(),
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe {
            // A program in use would outlive its deletion.
            self.gl.use_program(None);
            self.gl.delete_program(self.handle);
        }
    }
}
