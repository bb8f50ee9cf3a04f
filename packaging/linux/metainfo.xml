<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Skimlight</name>
  <summary>$summary</summary>
  <!-- The format requires this tag. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Drop a paper, a report or a book on the window, and Skimlight highlights its key sentences where
      they stand. A slider makes the summary longer or shorter as you read.
    </p>
    <p>
      It reads PDFs, Word documents, e-books, web pages and text files. It works offline, and every
      sentence is the author's own.
    </p>
  </description>
  <launchable type="desktop-id">$id.desktop</launchable>
  <provides>
    <binary>skimlight</binary>
    <binary>skimlight-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
