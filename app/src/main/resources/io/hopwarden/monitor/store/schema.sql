-- Version 1. docs/history.md explains each table.
-- Columns that end in _ns are on the capture's clock; stored_s is Unix time.

CREATE TABLE sessions (
  id INTEGER PRIMARY KEY,
  latest_ns INTEGER NOT NULL
);

CREATE TABLE nodes (
  id TEXT PRIMARY KEY,
  addresses TEXT NOT NULL,
  verdict TEXT NOT NULL,
  handed INTEGER NOT NULL,
  sent_on INTEGER NOT NULL,
  stored_s INTEGER NOT NULL
) WITHOUT ROWID;

-- A REAL column for each feature is added to these.
CREATE TABLE windows (
  id INTEGER PRIMARY KEY,
  session INTEGER NOT NULL,
  node TEXT NOT NULL,
  number INTEGER NOT NULL,
  start_ns INTEGER NOT NULL,
  end_ns INTEGER NOT NULL,
  handed INTEGER NOT NULL,
  sent_on INTEGER NOT NULL,
  trust REAL,
  stored_s INTEGER NOT NULL
);

CREATE TABLE alerts (
  id TEXT NOT NULL PRIMARY KEY,
  place INTEGER NOT NULL UNIQUE,
  episode TEXT NOT NULL,
  session INTEGER NOT NULL,
  time_ns INTEGER NOT NULL,
  node TEXT NOT NULL,
  addresses TEXT NOT NULL,
  verdict TEXT NOT NULL,
  previous TEXT NOT NULL,
  first_alarm_ns INTEGER,
  handed INTEGER NOT NULL,
  sent_on INTEGER NOT NULL,
  since_ns INTEGER,
  until_ns INTEGER,
  stored_s INTEGER NOT NULL
);
CREATE INDEX alerts_by_node ON alerts (node, place);

CREATE TABLE findings (
  alert TEXT NOT NULL REFERENCES alerts ON DELETE CASCADE,
  finding INTEGER NOT NULL,
  attack TEXT NOT NULL,
  verdict TEXT NOT NULL,
  summary TEXT NOT NULL,
  since_ns INTEGER NOT NULL,
  PRIMARY KEY (alert, finding)
) WITHOUT ROWID;

CREATE TABLE frames (
  id INTEGER PRIMARY KEY,
  alert TEXT NOT NULL REFERENCES alerts ON DELETE CASCADE,
  finding INTEGER NOT NULL,
  file TEXT NOT NULL,
  number INTEGER NOT NULL,
  time_ns INTEGER NOT NULL,
  link_type INTEGER NOT NULL,
  original_length INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  comment TEXT NOT NULL
);
CREATE INDEX frames_by_alert ON frames (alert, finding);

CREATE TABLE blocks (link TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE decisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  alert TEXT NOT NULL UNIQUE REFERENCES alerts ON DELETE CASCADE,
  decision TEXT NOT NULL CHECK (decision IN ('confirmed', 'dismissed')),
  origin TEXT NOT NULL CHECK (origin IN ('command', 'watch')),
  until_ns INTEGER NOT NULL,
  stored_s INTEGER NOT NULL
);
