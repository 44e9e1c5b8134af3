//! Copying state over older state, without going to the allocator.

/// Implements `Clone` with a `clone_from` that goes field by field and so keeps each one's memory. A derived one does not.
macro_rules! clone_by_field {
    ($name:ident { $($field:ident),* }) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

pub(crate) use clone_by_field;
