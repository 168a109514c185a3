<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.ant.fit">
    <comment>FIT workout</comment>
    <!-- Astronomy's FITS images use this ending too; the content tells them apart. -->
    <glob pattern="*.fit"/>
    <magic priority="60">
      <match type="string" offset="8" value=".FIT"/>
    </magic>
  </mime-type>
  <mime-type type="application/vnd.garmin.tcx+xml">
    <comment>TCX workout</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tcx"/>
  </mime-type>
</mime-info>
