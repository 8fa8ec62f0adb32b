mod chaos;
mod morph;
mod scene;
mod timing;

use crate::{
    scenes::{Host, Value},
    session::Session,
};

/// The gasket with the settings of a link, such as `depth=2&t=1`.
fn open(settings: &str) -> Session {
    let mut session = Session::new("gasket", Host::default()).unwrap();
    for (name, text) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        let value = Value::Text(text.into());
        match name {
            "t" => session.seek(&value).unwrap(),
            _ => session.set(name, &value).unwrap(),
        }
    }
    session
}
