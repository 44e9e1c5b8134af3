//! Tiled's XML form to the [`model`](super::model).

use std::str::FromStr;

use roxmltree::{Document, Error, Node, ParsingOptions};
use serde::de::IgnoredAny;
use serde_json::Value;

use super::model::{Chunk, Data, Layer, Map, Object, Point, Property, Template, Tile, Tileset, TilesetGrid};
use crate::import::error::{Cause, LevelError, Result};
use crate::import::limits::{Budget, MAX_ELEMENTS, MAX_NESTING, too_many};
use crate::import::source::{Source, quoted, slip};

/// Reads a file whose outermost element is `root`.
pub(super) fn parse<T>(source: &Source, root: &str, read: fn(Element) -> Result<T>, budget: &mut Budget) -> Result<T> {
    // Old maps name a DTD, so it is allowed, but entities could swell without limit.
    if let Some(at) = source.text.find("<!ENTITY") {
        return Err(source.error_at(at, "XML entity declarations are not supported"));
    }
    // The parser compares each of a tag's attributes with each other.
    for tag in source.text.split('<') {
        let attributes = tag.matches(['"', '\'']).count() / 2;
        budget.comparisons.spend_pairs(attributes).map_err(|cause| source.error_in(tag, cause))?;
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_ELEMENTS as u32, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&source.text, options).map_err(|error| match error {
        Error::NodesLimitReached => source.error(too_many(MAX_ELEMENTS, "XML nodes in one file")),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => {
            source.error_at(source.text.len(), "the XML stops short; the file may have been cut off")
        }
        _ => {
            let message = error.to_string().replace(&format!(" at {}", error.pos()), "");
            let (row, column) = (error.pos().row as usize, error.pos().col as usize);
            let line = source.text.lines().nth(row - 1).unwrap_or_default();
            let slip = slip(line, line.chars().take(column - 1).map(char::len_utf8).sum());
            source.error(format!("the XML is damaged: {message}{slip}")).at((row, column))
        }
    })?;
    let element = Element { source, node: document.root_element() };
    if element.tag() != root {
        return Err(element.error(format!("this is not a Tiled {root}: it holds a {}", quoted(element.tag()))));
    }
    read(element)
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    source: &'a Source,
    node: Node<'a, 'a>,
}

impl<'a> Element<'a> {
    fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn at(self) -> Option<usize> {
        Some(self.node.range().start)
    }

    fn error(self, cause: impl Into<Cause>) -> LevelError {
        self.source.error_at(self.at(), cause)
    }

    fn children(self, tags: &'static [&str]) -> impl Iterator<Item = Self> {
        self.node.children().map(move |node| Self { node, ..self }).filter(|child| tags.contains(&child.tag()))
    }

    fn child(self, tag: &str) -> Option<Self> {
        self.node.children().map(|node| Self { node, ..self }).find(|child| child.tag() == tag)
    }

    fn text(self, name: &str) -> Option<String> {
        self.node.attribute(name).map(str::to_owned)
    }

    /// All its text, which a comment may break in two.
    fn content(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    fn number<T: Number>(self, name: &str) -> Result<Option<T>> {
        let read = |attribute: roxmltree::Attribute| {
            T::read(attribute.value())
                .map_err(|cause| self.source.error_at(attribute.range().start, format!("`{name}`: {cause}")))
        };
        self.node.attribute_node(name).map(read).transpose()
    }

    fn needed<T: Number>(self, name: &str) -> Result<T> {
        self.number(name)?.ok_or_else(|| self.error(format!("`{}` lacks `{name}`", self.tag())))
    }

    fn point(self, x: &str, y: &str) -> Result<Point> {
        Ok(Point { x: self.number(x)?.unwrap_or(0.0), y: self.number(y)?.unwrap_or(0.0) })
    }
}

trait Number: FromStr + Into<f64> + Copy {
    const KIND: &str;

    fn read(text: &str) -> Result<Self, Cause> {
        let number = text.trim().parse().ok().filter(|&number: &Self| number.into().is_finite());
        let slip = || text.find(',').map_or("", |comma| slip(text, comma + 1));
        number.ok_or_else(|| format!("{} is not {}{}", quoted(text.trim()), Self::KIND, slip()))
    }
}

impl Number for f64 {
    const KIND: &str = "a finite number";
}

impl Number for i32 {
    const KIND: &str = "a whole number of up to 32 bits";
}

impl Number for u32 {
    const KIND: &str = "a whole number from 0 to 4294967295";
}

pub(super) fn map(element: Element) -> Result<Map> {
    Ok(Map {
        kind: None,
        orientation: element.text("orientation"),
        width: element.needed("width")?,
        height: element.needed("height")?,
        tilewidth: element.needed("tilewidth")?,
        tileheight: element.needed("tileheight")?,
        infinite: matches!(element.node.attribute("infinite"), Some("1" | "true")),
        tilesets: element.children(&["tileset"]).map(tileset).collect::<Result<_>>()?,
        layers: Some(layers(element, 0)?),
    })
}

fn layers(parent: Element, depth: usize) -> Result<Vec<Layer>> {
    parent.children(&["layer", "objectgroup", "imagelayer", "group"]).map(|child| layer(child, depth)).collect()
}

fn layer(element: Element, depth: usize) -> Result<Layer> {
    if depth > MAX_NESTING {
        return Err(element.error(too_many(MAX_NESTING, "groups within groups")));
    }
    let offset = element.point("offsetx", "offsety")?;
    let mut layer = Layer {
        at: element.at(),
        kind: if element.tag() == "layer" { "tilelayer" } else { element.tag() }.to_owned(),
        name: element.text("name").unwrap_or_default(),
        class: element.text("class").unwrap_or_default(),
        offsetx: offset.x,
        offsety: offset.y,
        properties: properties(element)?,
        width: element.number("width")?,
        height: element.number("height")?,
        objects: element.children(&["object"]).map(object).collect::<Result<_>>()?,
        layers: layers(element, depth + 1)?,
        ..Layer::default()
    };
    if let Some(holder) = element.child("data") {
        let encoding = holder.node.attribute("encoding").unwrap_or_default();
        layer.compression = holder.text("compression").unwrap_or_default();
        for chunk in holder.children(&["chunk"]) {
            let (x, y) = (chunk.needed("x")?, chunk.needed("y")?);
            let (width, height) = (chunk.needed("width")?, chunk.needed("height")?);
            layer.chunks.push(Chunk { x, y, width, height, data: data(chunk, encoding)? });
        }
        if holder.child("tile").is_some() || !holder.content().trim().is_empty() {
            layer.data = Some(data(holder, encoding)?);
        }
    }
    Ok(layer)
}

fn data(element: Element, encoding: &str) -> Result<Data> {
    let ids: Result<Vec<u32>> = match encoding {
        "base64" => return Ok(Data::Base64(element.content())),
        "" => element.children(&["tile"]).map(|tile| Ok(tile.number("gid")?.unwrap_or(0))).collect(),
        "csv" => {
            let texts = element.node.children().filter(Node::is_text);
            texts.flat_map(|node| csv(element.source, node)).collect()
        }
        _ => Err(element.error(format!("the encoding {} is not supported; use CSV or base64", quoted(encoding)))),
    };
    ids.map(Data::Plain)
}

fn csv<'a>(source: &'a Source, node: Node<'a, 'a>) -> impl Iterator<Item = Result<u32>> {
    let text = node.text().unwrap_or_default();
    text.split([',', '\n']).map(str::trim).filter(|id| !id.is_empty()).map(move |id| {
        let at = node.range().start + (id.as_ptr().addr() - text.as_ptr().addr());
        u32::read(id).map_err(|cause| source.error_at(at, format!("a tile's id: {cause}")))
    })
}

fn object(element: Element) -> Result<Object> {
    let Point { x, y } = element.point("x", "y")?;
    Ok(Object {
        at: element.at(),
        id: element.number("id")?.unwrap_or(0),
        template: element.text("template"),
        name: element.text("name"),
        class: element.text("class"),
        kind: element.text("type"),
        x,
        y,
        width: element.number("width")?,
        height: element.number("height")?,
        rotation: element.number("rotation")?,
        gid: element.number("gid")?,
        point: element.child("point").is_some(),
        ellipse: element.child("ellipse").is_some(),
        capsule: element.child("capsule").is_some(),
        polygon: element.child("polygon").map(points).transpose()?,
        polyline: element.child("polyline").map(points).transpose()?,
        text: element.child("text").map(|_| IgnoredAny),
        properties: properties(element)?,
    })
}

fn points(element: Element) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').ok_or_else(|| format!("{} is not a point such as `8,16`", quoted(pair)))?;
        Ok(Point { x: f64::read(x)?, y: f64::read(y)? })
    };
    let pairs = element.node.attribute("points").ok_or_else(|| element.error("`points` is missing"))?;
    pairs.split_whitespace().map(point).collect::<Result<_, Cause>>().map_err(|cause| element.error(cause))
}

fn properties(owner: Element) -> Result<Vec<Property>> {
    owner.children(&["properties"]).flat_map(|list| list.children(&["property"])).map(property).collect()
}

fn property(element: Element) -> Result<Property> {
    let kind = element.text("type").unwrap_or_default();
    let text = element.text("value").unwrap_or_else(|| element.content());
    let value = match (kind.as_str(), text.trim().to_ascii_lowercase().as_str()) {
        ("bool", "true" | "1") => Value::Bool(true),
        ("bool", "false" | "0" | "") => Value::Bool(false),
        ("bool", _) => return Err(element.error(format!("{} is not `true` or `false`", quoted(&text)))),
        ("int" | "float" | "object", _) => element.number("value")?.unwrap_or(0.0).into(),
        ("class" | "list", _) => Value::Null,
        _ => text.into(),
    };
    Ok(Property { name: element.text("name").unwrap_or_default(), kind, value })
}

pub(super) fn tileset(element: Element) -> Result<Tileset> {
    let grid = |grid: Element| {
        let orientation = grid.text("orientation").unwrap_or_default();
        Ok(TilesetGrid { orientation, width: grid.needed("width")?, height: grid.needed("height")? })
    };
    Ok(Tileset {
        at: element.at(),
        firstgid: element.number("firstgid")?,
        source: element.text("source"),
        tilewidth: element.number("tilewidth")?,
        tileheight: element.number("tileheight")?,
        tileoffset: element.child("tileoffset").map_or(Ok(Point::default()), |offset| offset.point("x", "y"))?,
        objectalignment: element.text("objectalignment").unwrap_or_default(),
        tilerendersize: element.text("tilerendersize").unwrap_or_default(),
        grid: element.child("grid").map(grid).transpose()?,
        tiles: element.children(&["tile"]).map(tile).collect::<Result<_>>()?,
        ..Tileset::default()
    })
}

fn tile(element: Element) -> Result<Tile> {
    let image = |name| element.child("image").map_or(Ok(None), |image| image.number(name));
    Ok(Tile {
        id: element.needed("id")?,
        class: element.text("class"),
        kind: element.text("type"),
        width: element.number("width")?,
        height: element.number("height")?,
        imagewidth: image("width")?,
        imageheight: image("height")?,
        properties: properties(element)?,
        objectgroup: element.child("objectgroup").map(|group| layer(group, 0).map(Box::new)).transpose()?,
    })
}

pub(super) fn template(element: Element) -> Result<Template> {
    Ok(Template {
        tileset: element.child("tileset").map(tileset).transpose()?,
        object: object(element.child("object").ok_or_else(|| element.error("the template has no object"))?)?,
    })
}
