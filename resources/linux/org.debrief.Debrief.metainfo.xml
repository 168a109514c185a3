<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.debrief.Debrief</id>
  <name>Debrief</name>
  <summary>A coach for runners and triathletes</summary>
  <summary xml:lang="ja">ランナーとトライアスリートのためのコーチ</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Debrief reads the workouts of a Garmin watch and the nights of an Oura ring. After each workout it tells you how it
      went, why, and what to do tomorrow. It works offline, needs no account, and says so when nothing was unusual.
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
</component>
