//! The command's own diagnosis, run from `src/judge/worker.js`.
//!
//! The judge is a future, polled once for each message from JavaScript. The reply is all that it
//! asked for, or had to tell, before it next had to wait.

mod beyond;
mod browser;
mod differences;
mod mailbox;
mod no_verdict;
mod reply;
mod result;
mod stages;

use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Waker};
use std::time::Duration;

use exchange::{export, in_both_languages};
use serde::Deserialize;
use serde_json::{Value, json};
use teenage_shark::internals::diagnose::{self, Given, Plan, Submission};
use teenage_shark::internals::execution::Limits;
use teenage_shark::internals::language::{Language, Source};

use beyond::Beyond;
use browser::Browser;
use no_verdict::NoVerdict;

export!(answer);

/// The command's, but for time: a browser has no CPU clock, and WebAssembly is about half as fast.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(2),
    wall: Duration::from_secs(2),
    ..Limits::DEFAULT
};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Request {
    Judge(Order),
    Answer(mailbox::Answer),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Order {
    /// Its extension gives the language.
    name: String,
    text: String,
    extra: u64,
    seed: u64,
    /// A board to run it on, in place of the suite.
    input: Option<String>,
    /// How many runs can go on at once.
    lanes: usize,
    /// Those of the last try that showed any.
    last_stages: Option<stages::Ids>,
    /// An assistant's. The steps then come from it, and no fix is searched for.
    reply: Option<String>,
}

thread_local! {
    static JUDGING: RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>> = RefCell::default();
}

fn answer(request: Request) -> Value {
    match request {
        Request::Judge(order) => JUDGING.set(Some(Box::pin(conclude(order)))),
        Request::Answer(answer) => mailbox::deliver(answer),
    }
    let mut context = Context::from_waker(Waker::noop());
    JUDGING.with_borrow_mut(|judging| {
        judging.take_if(|future| future.as_mut().poll(&mut context).is_ready())
    });
    mailbox::take_sent()
}

async fn conclude(order: Order) {
    mailbox::send(judge(order).await.unwrap_or_else(|why| {
        let reason = in_both_languages(|lang| why.sentence(lang).into());
        json!({ "kind": "noVerdict", "reason": reason })
    }));
}

async fn judge(order: Order) -> Result<Value, NoVerdict> {
    let language = Language::of_file(order.name.as_ref());
    let unknown = || NoVerdict::Program(Beyond::Language(order.name.clone()));
    let language = language.ok_or_else(unknown)?;
    let source = Source::decode(
        order.name,
        language,
        order.text.as_bytes(),
        encoding_rs::UTF_8,
    );
    let versions = order.reply.map(|text| reply::versions(&source, &text));
    let versions = versions.transpose()?;
    let plan = Plan {
        limits: LIMITS,
        extra: order.extra,
        seed: order.seed,
        skips_suite: order.input.is_some(),
        search_time: Plan::DEFAULT.search_time * u32::from(versions.is_none()),
        ..Plan::DEFAULT
    };
    let own = Given {
        boards: Vec::from_iter(order.input.and_then(|board| board.parse().ok())),
        files: Vec::new(),
    };
    // A reply follows a report, which has had this check.
    if versions.is_none() {
        let checked = differences::check_long(&source, &own, plan, order.lanes).await;
        checked.map_err(NoVerdict::Program)?;
    }

    let (browser, mut prompt) = (Browser::new(order.lanes), None);
    let judged = diagnose::judge(&browser, Submission::Source(source), &own, plan, |early| {
        // As the command's, which searches for no fix.
        prompt = result::prompt(early);
        (result::before_search(early).into_iter()).for_each(mailbox::send)
    });
    let mut report = judged.await.map_err(NoVerdict::Program)?;
    if let Some(versions) = versions {
        reply::check(browser, &mut report, &own, versions).await?;
        if result::has_useless_reply(&report) {
            prompt = result::prompt(&report);
        }
    }
    let last = order.last_stages.as_ref().map(stages::from_ids);
    Ok(result::of(report, prompt, last))
}
