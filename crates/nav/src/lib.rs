//! Navigation meshes, paths, avoidance and splines.
