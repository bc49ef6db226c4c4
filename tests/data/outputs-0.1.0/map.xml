<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
    <testsuite name="map.hedge" tests="14" failures="0" errors="0">
        <testcase classname="map.hedge" name="merge-conflict"/>
        <testcase classname="map.hedge" name="expectation"/>
        <testcase classname="map.hedge" name="missing-image"/>
        <testcase classname="map.hedge" name="bad-ground"/>
        <testcase classname="map.hedge" name="stuck-unit">
            <system-out>map.hedge: 0,0: warning: Unit &quot;scout&quot; cannot move. [stuck-unit]
map.hedge: 1,0: warning: Unit &quot;guard&quot; cannot move. [stuck-unit]</system-out>
        </testcase>
        <testcase classname="map.hedge" name="no-enemy-in-reach"/>
        <testcase classname="map.hedge" name="unreached-point"/>
        <testcase classname="map.hedge" name="one-way-trap"/>
        <testcase classname="map.hedge" name="leaky-pen"/>
        <testcase classname="map.hedge" name="close-points"/>
        <testcase classname="map.hedge" name="small-cell"/>
        <testcase classname="map.hedge" name="cut-off-province"/>
        <testcase classname="map.hedge" name="unfair-starts"/>
        <testcase classname="map.hedge" name="out-of-play"/>
    </testsuite>
</testsuites>
