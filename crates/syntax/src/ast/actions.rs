use super::{Arg, Call, Expr, Lua, Name, Path, Range, Var, find};
use crate::SyntaxKind::List;

choice! {
    /// What a track does, or a step of a block. `Var` is only ever a step.
    Action {
        Var, Assign, Keep, Call, Lua, Block, If, Fallback, WaitUntil, Repeat, For, Break, SendEvent, Spawn, Despawn,
        Goto, Finish, Opportunity, Expect, With, Meanwhile,
    }
}

nodes! {
    /// `target op value`. The target may be any expression.
    Assign {
        target: Option<Expr> = nth(0);
        value: Option<Expr> = nth(1);
    }

    /// `keep target = value`
    Keep {
        target: Option<Expr> = child();
        value: Option<Expr> = after("=");
    }

    /// `{ steps }`
    Block {
        steps: Vec<Action> = children();
    }

    /// `if condition then [else otherwise]`
    If {
        condition: Option<Expr> = child();
        then: Option<Block> = child();
        otherwise: Option<Action> = after("else");
    }

    /// `first else otherwise`. A longer chain goes on in `otherwise`.
    Fallback {
        first: Option<Action> = child();
        otherwise: Option<Action> = after("else");
    }

    /// `wait until condition`
    WaitUntil {
        condition: Option<Expr> = child();
    }

    /// `repeat body`
    Repeat {
        body: Option<Block> = child();
    }

    /// `for variable in (numbers | set) [where where_] body`
    For {
        variable: Option<Name> = child();
        numbers: Option<Range> = after("in");
        set: Option<Expr> = after("in");
        where_: Option<Expr> = after("where");
        body: Option<Block> = child();
    }

    /// `break`
    Break {}

    /// `send event [(args)] [to all | to receiver]`
    SendEvent {
        event: Option<Name> = child();
        args: Vec<Arg> = all_in(List);
        is_to_all: bool = has_pair("to", "all");
        receiver: Option<Expr> = after("to");
    }

    /// `spawn ty [(args)]`. As an expression it is only ever the whole value of an `Assign`, a `Var` or a `With`.
    Spawn {
        ty: Option<Name> = child();
        args: Vec<Arg> = all_in(List);
    }

    /// `despawn [actor]`
    Despawn {
        actor: Option<Expr> = child();
    }

    /// `goto path`
    Goto {
        path: Option<Path> = child();
    }

    /// `finish`
    Finish {}

    /// `opportunity(path)`
    Opportunity {
        path: Option<Path> = one_in(List);
    }

    /// `expect [no] subject [when when] [within within | for for_]`
    Expect {
        is_negated: bool = has("no");
        subject: Option<Expr> = child();
        when: Option<Expr> = after("when");
        within: Option<Expr> = after("within");
        for_: Option<Expr> = after("for");
    }

    /// `with actor body`
    With {
        actor: Option<Expr> = child();
        body: Option<Block> = child();
    }

    /// `meanwhile body`
    Meanwhile {
        body: Option<Block> = child();
    }
}

spellings! {
    /// The sign of an [`Assign`].
    AssignOp { Set = "=", Add = "+=", Subtract = "-=", Multiply = "*=", Divide = "/=" }
}

impl Assign {
    /// Its sign.
    pub fn op(&self) -> AssignOp {
        find::spelt(&self.0).unwrap_or(AssignOp::Set)
    }
}
