-- A store as release 1.0 wrote it. Every later release must open it, so never change this file.
PRAGMA user_version = 1;
CREATE TABLE entries (id TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE pasted (id TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE vocabularies (id TEXT PRIMARY KEY, words TEXT NOT NULL);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO entries VALUES
('file', '{"name": "dams.pdf", "path": "/papers/dams.pdf", "position": -1, "state": "ready", "overview": {"title": "Beaver Dams", "pages": 12, "words": 5400, "top_sentence": "Dams slow the spring flood.", "language": "en"}, "stamp": [88000, 1790000000000000000], "language": "de", "marks": [{"verdict": "exclude", "whole_section": true, "text": "Methods", "near": 30}, {"verdict": "restore", "whole_section": false, "text": "We walked each stream.", "near": 31}], "place": 44}'),
('text', '{"name": "Beavers raise the water table.", "path": null, "position": -2, "state": "ready", "overview": {"title": "", "pages": 0, "words": 20, "top_sentence": "Beavers raise the water table.", "language": "en"}, "stamp": null, "language": null, "marks": [{"verdict": "pin", "whole_section": false, "text": "The meadow stays green.", "near": 1}, {"verdict": "pin", "whole_section": false, "text": "sha256:0024a8059e0847bb31670b5b5e9f466e6f86e5975bdd0ba5a31f4beffe95d28f", "near": 2}], "place": 0}');
INSERT INTO pasted VALUES ('text', 'Beavers raise the water table. The meadow stays green. Trout shelter in the ponds. Willows return along the banks.');
INSERT INTO vocabularies VALUES ('file', 'dams slow the spring flood');
INSERT INTO preferences VALUES
('settings', '{"method": "textrank", "threshold": 0.2, "damping": 0.8, "tolerance": 1e-06, "focus": "willows"}'),
('length', '[1, "sentences"]'),
('open', '["text"]'),
('order', '"title"'),
('scheme', '"dark"'),
('sidebar', 'true'),
('advanced', 'true'),
('recent', '["/papers/dams.pdf"]'),
('export', '{"format": "docx", "paragraphs": "1"}'),
('background', 'null');
