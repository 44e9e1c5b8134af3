use std::collections::BTreeSet;
use std::path::PathBuf;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::Page;
use crate::support::repository;

impl Page {
    /// Where each link and picture leads, unless that is on the web: a path, and what follows its `#`.
    fn links(&self) -> Vec<(PathBuf, String)> {
        let targets = self.parse().filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
            _ => None,
        });
        let local = targets.filter(|target| !target.starts_with("https://")).map(|target| {
            let (file, anchor) = target.split_once('#').unwrap_or((&target, ""));
            (if file.is_empty() { self.path.clone() } else { self.path.with_file_name(file) }, anchor.into())
        });
        local.collect()
    }

    /// Of its headings, as mdBook and GitHub make them.
    fn anchors(&self) -> Vec<String> {
        let (mut text, mut anchors) = (String::new(), Vec::new());
        for event in self.parse() {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Text(more) | Event::Code(more) => text += &more.to_lowercase().replace(' ', "-"),
                Event::End(TagEnd::Heading(_)) => {
                    anchors.push(text.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', ""));
                }
                _ => {}
            }
        }
        anchors
    }
}

#[test]
fn the_summary_lists_every_page() {
    let summary = Page::read(&repository().join("docs/SUMMARY.md"));
    let listed: BTreeSet<_> = summary.links().into_iter().map(|(path, _)| path).chain([summary.path]).collect();
    let missing = Page::of_the_book().into_iter().map(|page| page.path).filter(|path| !listed.contains(path));
    assert_eq!(missing.collect::<Vec<_>>(), [""; 0].map(PathBuf::from), "add these to docs/SUMMARY.md");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let (mut count, mut broken) = (0, Vec::new());
    for page in Page::all() {
        for (path, anchor) in page.links() {
            if !path.exists() || !anchor.is_empty() && !Page::read(&path).anchors().contains(&anchor) {
                broken.push(format!("{} links to {}#{anchor}", page.path.display(), path.display()));
            }
            count += 1;
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    assert!(count > 100, "{count}");
}
