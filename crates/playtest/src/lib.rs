//! Many plays by bots of many skills: statistics, findings, tuning and reports.
