<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hedgerow-map">
    <comment>Hedgerow map</comment>
    <sub-class-of type="application/json"/>
    <icon name="hedgerow"/>
    <glob pattern="*.hedge"/>
  </mime-type>
</mime-info>
