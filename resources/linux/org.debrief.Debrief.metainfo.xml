<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.debrief.Debrief</id>
  <name>Debrief</name>
  <summary>A coach for runners and triathletes</summary>
  <summary xml:lang="ja">ランナーとトライアスリートのためのコーチ</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <developer_name>The Debrief project</developer_name>
  <description>
    <p>
      Debrief is a coach for runners and triathletes, with any watch or a history in Strava. After each workout it tells you
      how it went, why, and what to do tomorrow, and it says so when nothing was unusual.
    </p>
    <p>
      It plans the weeks to your race, sends the sessions to your watch, and keeps your log. It works offline and needs no
      account.
    </p>
  </description>
  <launchable type="desktop-id">org.debrief.Debrief.desktop</launchable>
  <provides>
    <binary>debrief</binary>
    <binary>debrief-cli</binary>
    <mediatype>application/vnd.ant.fit</mediatype>
    <mediatype>application/vnd.garmin.tcx+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31">
      <description>
        <p>Adds the training plan, race predictions, the log, maps, weather, and the exports of more services.</p>
      </description>
    </release>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
