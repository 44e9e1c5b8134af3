use super::{Action, Arg, Block, Expr, Name, Text, find};
use crate::SyntaxKind::{Body, EnumBody, List, Trait};
use crate::{SyntaxNode, TextRange};

choice! {
    /// What stands at top level or in a body. The parser lets any item stand in either.
    Item { Var, Param, Let, Enum, Event, Input, Branch, Part, Use, NamedAction, Test, Extern, Track }
}

nodes! {
    /// A whole file. Its range alone covers the comments around its items.
    File {
        items: Vec<Item> = children();
    }

    /// `var name [: ty] [= value]`, as an item or as a step.
    Var {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        ty: Option<Name> = after(":");
        value: Option<Expr> = after("=");
    }

    /// `param name [: ty] [= value] [in limits]`
    Param {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        ty: Option<Name> = after(":");
        value: Option<Expr> = after("=");
        limits: Option<Range> = after("in");
    }

    /// `let name [(parameters)] [: ty] = value`
    Let {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        parameters: Vec<Parameter> = all_in(List);
        ty: Option<Name> = after(":");
        value: Option<Expr> = after("=");
    }

    /// `[live] name [: ty] [= default]`
    Parameter {
        docs: Option<String> = docs();
        is_live: bool = has("live");
        name: Option<Name> = child();
        ty: Option<Name> = after(":");
        default: Option<Expr> = after("=");
    }

    /// `enum name { values }`, with at least one value.
    Enum {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        values: Vec<EnumValue> = all_in(EnumBody);
    }

    /// `name`
    EnumValue {
        docs: Option<String> = docs();
        name: Option<Name> = child();
    }

    /// `event name [(parameters)]`
    Event {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        parameters: Vec<Parameter> = all_in(List);
    }

    /// `input name [: ty]`
    Input {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        ty: Option<Name> = after(":");
    }

    /// `kind name [: base] [for bot_for] [interrupts] [reactive] [best | random] [on on] [when when] [while while_]
    /// [weight weight] [then then] [else else_] { items }`. The parser lets any kind have any clause.
    Branch {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        base: Option<Name> = after(":");
        bot_for: Option<Name> = after("for");
        interrupts: bool = has("interrupts");
        is_reactive: bool = has("reactive");
        is_best: bool = has("best");
        is_random: bool = has("random");
        on: Option<Name> = after("on");
        when: Option<Expr> = after("when");
        while_: Option<Expr> = after("while");
        weight: Option<Expr> = after("weight");
        then: Option<Path> = after("then");
        else_: Option<Path> = after("else");
        items: Vec<Item> = all_in(Body);
    }

    /// `part name [(parameters)] { items }`
    Part {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        parameters: Vec<Parameter> = all_in(List);
        items: Vec<Item> = all_in(Body);
    }

    /// `use name [(args)]`
    Use {
        name: Option<Name> = child();
        args: Vec<Arg> = all_in(List);
    }

    /// `action name(parameters) body`
    NamedAction {
        docs: Option<String> = docs();
        name: Option<Name> = child();
        parameters: Vec<Parameter> = all_in(List);
        body: Option<Block> = child();
    }

    /// `test name [(options)] body`
    Test {
        docs: Option<String> = docs();
        name: Option<Text> = child();
        options: Vec<TestOption> = all_in(List);
        body: Option<Block> = child();
    }

    /// `path: value`
    TestOption {
        path: Option<Path> = child();
        value: Option<Expr> = after(":");
    }

    /// `extern [traits] kind name [(parameters)] [-> [set] result]`
    Extern {
        docs: Option<String> = docs();
        traits: Vec<Name> = each_in(Trait);
        kind: Option<ExternKind> = spelt();
        name: Option<Name> = child();
        parameters: Vec<Parameter> = all_in(List);
        gives_set: bool = has_pair("->", "set");
        result: Option<Name> = after("->");
    }

    /// `[at window] [trigger] : action`, or a bare `action`.
    Track {
        docs: Option<String> = docs();
        window: Option<Range> = after("at");
        trigger: Option<Trigger> = child();
        action: Option<Action> = child();
    }

    /// `every period`, `every tick`, `when when`, `while while_`, `on event [when when]` or `exit`.
    Trigger {
        period: Option<Expr> = after("every");
        event: Option<Name> = after("on");
        when: Option<Expr> = after("when");
        while_: Option<Expr> = after("while");
    }

    /// `start..end`. A track's window may lack the end.
    Range {
        start: Option<Expr> = child();
        end: Option<Expr> = after("..");
    }

    /// `Name.Child`
    Path {
        names: Vec<Name> = children();
    }
}

spellings! {
    /// The keyword of a [`Branch`].
    BranchKind {
        Actor = "actor", Ai = "ai", Motion = "motion", Scenario = "scenario", Bot = "bot", Bank = "bank", Node = "node",
    }

    /// The sort of word that an [`Extern`] declares.
    ExternKind { Query = "query", Action = "action", Track = "track", Field = "field" }
}

/// Which of its forms a [`Trigger`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum TriggerKind {
    Every,
    EveryTick,
    When,
    While,
    On,
    Exit,
}

impl File {
    pub(crate) fn root(node: SyntaxNode) -> Self {
        Self(node)
    }
}

impl Branch {
    /// Its keyword.
    pub fn kind(&self) -> BranchKind {
        find::spelt(&self.0).unwrap_or(BranchKind::Node)
    }

    /// The place of the header clause that starts with `word`, such as `"reactive"`, `"when"` or `":"`.
    pub fn clause_range(&self, word: &str) -> Option<TextRange> {
        find::clause(&self.0, word).map(|clause| clause.text_range())
    }
}

impl Trigger {
    /// Its form.
    pub fn kind(&self) -> TriggerKind {
        match self.0.first_token().as_ref().map(|token| token.text()) {
            Some("every") if find::has(&self.0, "every") => TriggerKind::Every,
            Some("every") => TriggerKind::EveryTick,
            Some("when") => TriggerKind::When,
            Some("while") => TriggerKind::While,
            Some("on") => TriggerKind::On,
            _ => TriggerKind::Exit,
        }
    }
}
