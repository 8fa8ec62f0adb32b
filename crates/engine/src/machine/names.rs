//! Names, numbered in the order that they first appear.

/// The most names that an error message lists.
const MOST_LISTED: usize = 20;

#[derive(Default)]
pub(super) struct Names {
    names: Vec<String>,
    /// The numbers, in the alphabetical order of their names.
    sorted: Vec<usize>,
}

impl Names {
    /// The number of `name`, which is the next free one if it is new.
    pub(super) fn add(&mut self, name: &str) -> usize {
        let place = self.place(name).unwrap_or_else(|place| {
            self.sorted.insert(place, self.names.len());
            self.names.push(name.into());
            place
        });
        self.sorted[place]
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.place(name).ok().map(|place| self.sorted[place])
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// The names as an error message gives them.
    pub(super) fn listed(&self) -> String {
        let mut text = String::from(self.iter().next().unwrap_or("none"));
        for name in self.iter().take(MOST_LISTED).skip(1) {
            text += ", ";
            text += name;
        }
        if self.names.len() > MOST_LISTED {
            text += ", …";
        }
        text
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.sorted
            .binary_search_by(|&number| self.names[number].as_str().cmp(name))
    }
}
