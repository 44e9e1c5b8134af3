//! Level files of our own making, loaded from memory.

mod damage;
mod files;
mod gltf;
mod ldtk;
mod moving_ai;
mod obj;
mod support;
mod text;
mod tiled_layers;
mod tiled_objects;
