//! Lends the engine JavaScript's `Math`, in place of the larger copy that Rust would link.

macro_rules! borrow {
    ($($import:ident($($argument:ident),+) as $($name:ident: $float:ty),+;)+) => {
        #[link(wasm_import_module = "host")]
        unsafe extern "C" {
            $(safe fn $import($($argument: f64),+) -> f64;)+
        }
        $(borrow!(@each $import($($argument),+) $($name: $float),+);)+
    };
    (@each $import:ident $arguments:tt $($name:ident: $float:ty),+) => {
        $(borrow!(@one $import $arguments $name $float);)+
    };
    (@one $import:ident($($argument:ident),+) $name:ident $float:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $float),+) -> $float {
            $import($($argument.into()),+) as $float
        }
    };
}

borrow! {
    math_sin(x) as sin: f64, sinf: f32;
    math_cos(x) as cos: f64, cosf: f32;
    math_tan(x) as tan: f64;
    math_asin(x) as asin: f64;
    math_atan2(y, x) as atan2: f64, atan2f: f32;
    math_exp(x) as exp: f64;
    math_expm1(x) as expm1: f64;
    math_log(x) as log: f64;
    math_log2(x) as log2: f64;
    math_pow(x, y) as pow: f64, powf: f32;
    math_cbrt(x) as cbrt: f64, cbrtf: f32;
    math_hypot(x, y) as hypot: f64, hypotf: f32;
    math_exp2(x) as exp2: f64;
    math_fmod(x, y) as fmod: f64, fmodf: f32;
}
