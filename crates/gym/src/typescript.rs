//! The page's copy of the protocol.

use std::any::TypeId;
use std::collections::{BTreeMap, BTreeSet};

use fighttree_view as view;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{edit, export, names, play, playtest, watch};

/// The declarations of one file.
#[derive(Default)]
struct Module {
    /// The types that other modules declare, and the name of each one's module.
    shared: BTreeMap<TypeId, &'static str>,
    imports: BTreeMap<&'static str, BTreeSet<String>>,
    declared: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type that is declared has a file that it could be written to.
        if T::output_path().is_none() {
            return;
        }
        let (config, id) = (Config::new().with_large_int("number"), TypeId::of::<T::WithoutGenerics>());
        let name = T::ident(&config);
        if let Some(&module) = self.shared.get(&id) {
            self.imports.entry(module).or_default().insert(name);
        } else if let Some((known, _)) = self.declared.get(&name) {
            assert_eq!(*known, id, "two types are called `{name}`: give one `#[ts(rename = …)]`");
        } else {
            self.declared.insert(name, (id, format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config))));
            T::visit_dependencies(self);
        }
    }
}

impl Module {
    fn feature<Request: TS + 'static, Answer: TS + 'static, Update: TS + 'static>(
        bases: &[(&'static str, Self)],
    ) -> Self {
        let shared = bases.iter().flat_map(|(name, base)| base.declared.values().map(|(id, _)| (*id, *name))).collect();
        let mut module = Self { shared, ..Self::default() };
        module.visit::<Request>();
        module.visit::<Answer>();
        module.visit::<Update>();
        module
    }

    fn text(&self) -> String {
        let mut text =
            "// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.\n".to_owned();
        for (module, names) in &self.imports {
            text += &format!("import type {{ {} }} from \"./{module}\";\n", Vec::from_iter(names.clone()).join(", "));
        }
        let lines = self.declared.values().flat_map(|(_, declaration)| [""].into_iter().chain(declaration.lines()));
        lines.fold(text, |text, line| text + line.trim_end() + "\n")
    }
}

/// The name and the text of each TypeScript module that declares what the Gym's page and its server say to each other,
/// and an exported page and its player.
pub fn typescript() -> Vec<(&'static str, String)> {
    let mut names = Module::default();
    names.visit::<names::Subject>();
    names.visit::<names::BranchName>();
    names.visit::<names::TextPlace>();
    let mut view = Module::default();
    view.visit::<view::Frame>();
    view.visit::<view::Level>();
    view.visit::<view::Rules>();
    view.visit::<view::Moment>();
    view.visit::<view::WalkMesh>();
    let bases = [("names", names), ("view", view)];
    let features = [
        ("play", Module::feature::<play::Request, play::Answer, play::Update>(&bases)),
        ("edit", Module::feature::<edit::Request, edit::Answer, edit::Update>(&bases)),
        ("watch", Module::feature::<watch::Request, watch::Answer, watch::Update>(&bases)),
        ("playtest", Module::feature::<playtest::Request, playtest::Answer, playtest::Update>(&bases)),
        ("player", Module::feature::<fighttree_player::Request, fighttree_player::Answer, export::Cargo>(&bases)),
    ];
    bases.iter().chain(&features).map(|(name, module)| (*name, module.text())).collect()
}
