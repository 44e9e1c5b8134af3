//! The parts of an LDtk project that give shape and place. Lengths are in pixels.

use glam::DVec2;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    pub(super) defs: Definitions,
    pub(super) default_grid_size: Option<u32>,
    pub(super) world_layout: Option<Layout>,
    #[serde(default)]
    pub(super) levels: Vec<Room>,
    #[serde(default)]
    pub(super) worlds: Vec<World>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    #[serde(default)]
    pub(super) identifier: String,
    pub(super) world_layout: Option<Layout>,
    pub(super) levels: Vec<Room>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Layout {
    Free,
    GridVania,
    LinearHorizontal,
    LinearVertical,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDefinition>,
    #[serde(default)]
    pub(super) entities: Vec<EntityDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub(super) identifier: String,
    pub(super) grid_size: Option<u32>,
    #[serde(default)]
    pub(super) int_grid_values: Vec<GridValue>,
    #[serde(default)]
    pub(super) int_grid_values_groups: Vec<ValueGroup>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GridValue {
    /// In older files, its place in the list, from 1.
    pub(super) value: Option<u32>,
    pub(super) identifier: Option<String>,
    pub(super) group_uid: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct ValueGroup {
    pub(super) uid: i64,
    pub(super) identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EntityDefinition {
    pub(super) identifier: String,
    #[serde(default)]
    pub(super) resizable_x: bool,
    #[serde(default)]
    pub(super) resizable_y: bool,
}

/// What LDtk calls a level: a rectangle of the world.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Room {
    #[serde(default)]
    pub(super) identifier: String,
    #[serde(default)]
    pub(super) world_x: i32,
    #[serde(default)]
    pub(super) world_y: i32,
    #[serde(default)]
    pub(super) world_depth: i32,
    pub(super) px_wid: u32,
    pub(super) px_hei: u32,
    pub(super) external_rel_path: Option<String>,
    pub(super) layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__cWid")]
    pub(super) columns: u32,
    #[serde(rename = "__cHei")]
    pub(super) rows: u32,
    #[serde(rename = "__gridSize")]
    pub(super) grid_size: u32,
    #[serde(default, rename = "__pxTotalOffsetX")]
    pub(super) offset_x: f64,
    #[serde(default, rename = "__pxTotalOffsetY")]
    pub(super) offset_y: f64,
    #[serde(default)]
    pub(super) int_grid_csv: Vec<u32>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(default)]
    pub(super) iid: String,
    /// Where its pivot is.
    pub(super) px: DVec2,
    /// From 0 to 1 across its box.
    #[serde(default, rename = "__pivot")]
    pub(super) pivot: DVec2,
    #[serde(default)]
    pub(super) width: u32,
    #[serde(default)]
    pub(super) height: u32,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(default, rename = "__value")]
    pub(super) value: Value,
}
