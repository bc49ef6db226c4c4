<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AnalysisTr</name>
    <message numerus="yes">
        <source>%n fence(s) would close %1</source>
        <translation>
            <numerusform>%n fence would close %1</numerusform>
            <numerusform>%n fences would close %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n more obstacle(s).</source>
        <translation>
            <numerusform>Then %n more obstacle.</numerusform>
            <numerusform>Then %n more obstacles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckTr</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No border or link joins %n cell(s) at &quot;%1&quot; to the rest.</source>
        <translation>
            <numerusform>No border or link joins %n cell at &quot;%1&quot; to the rest.</numerusform>
            <numerusform>No border or link joins %n cells at &quot;%1&quot; to the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can get stuck on %n cell(s), such as %1.</source>
        <translation>
            <numerusform>It can get stuck on %n cell: %1.</numerusform>
            <numerusform>It can get stuck on %n cells, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit can enter %n cell(s) here and never get back.</source>
        <translation>
            <numerusform>A unit can enter %n cell here and never get back.</numerusform>
            <numerusform>A unit can enter %n cells here and never get back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLineTr</name>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n map</numerusform>
            <numerusform>%n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be imported. Correct them, or give --skip-bad-rows to leave them out.</source>
        <translation>
            <numerusform>%n row cannot be imported. Correct it, or give --skip-bad-rows to leave it out.</numerusform>
            <numerusform>%n rows cannot be imported. Correct them, or give --skip-bad-rows to leave them out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No attack in %n turn(s)</source>
        <translation>
            <numerusform>No attack in %n turn</numerusform>
            <numerusform>No attack in %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentTr</name>
    <message numerus="yes">
        <source>Resolve %n merge conflict(s) in the editor&apos;s Problems panel first.</source>
        <translation>
            <numerusform>Resolve %n merge conflict in the editor&apos;s Problems panel first.</numerusform>
            <numerusform>Resolve %n merge conflicts in the editor&apos;s Problems panel first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dead unit(s)</source>
        <translation>
            <numerusform>%n dead unit</numerusform>
            <numerusform>%n dead units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the type, abilities or properties of %n unit(s)</source>
        <translation>
            <numerusform>the type, abilities or properties of %n unit</numerusform>
            <numerusform>the type, abilities or properties of %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s)</source>
        <translation>
            <numerusform>%n fence</numerusform>
            <numerusform>%n fences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the name or properties of %n link(s)</source>
        <translation>
            <numerusform>the name or properties of %n link</numerusform>
            <numerusform>the name or properties of %n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s)</source>
        <translation>
            <numerusform>%n zone</numerusform>
            <numerusform>%n zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pen name(s)</source>
        <translation>
            <numerusform>%n pen name</numerusform>
            <numerusform>%n pen names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n switch</numerusform>
            <numerusform>%n switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the properties of %n cell(s)</source>
        <translation>
            <numerusform>the properties of %n cell</numerusform>
            <numerusform>the properties of %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference image(s)</source>
        <translation>
            <numerusform>%n reference image</numerusform>
            <numerusform>%n reference images</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorTr</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n object(s)</source>
        <translation>
            <numerusform>removes %n object</numerusform>
            <numerusform>removes %n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import Without %n Row(s)</source>
        <translation>
            <numerusform>Import Without %n Row</numerusform>
            <numerusform>Import Without %n Rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) removed. Undo restores them.</source>
        <translation>
            <numerusform>%n unit removed. Undo restores it.</numerusform>
            <numerusform>%n units removed. Undo restores them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s)</source>
        <translation>
            <numerusform>%n fence</numerusform>
            <numerusform>%n fences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>%n piece left</numerusform>
            <numerusform>%n pieces left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>out of clicks with %n piece(s) left</source>
        <translation>
            <numerusform>out of clicks with %n piece left</numerusform>
            <numerusform>out of clicks with %n pieces left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n point(s).</source>
        <translation>
            <numerusform>Moved %n point.</numerusform>
            <numerusform>Moved %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n sea link(s).</source>
        <translation>
            <numerusform>Added %n sea link.</numerusform>
            <numerusform>Added %n sea links.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) since %1</source>
        <translation>
            <numerusform>%n change since %1</numerusform>
            <numerusform>%n changes since %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cost %1, %n turn(s)</source>
        <translation>
            <numerusform>Cost %1, %n turn</numerusform>
            <numerusform>Cost %1, %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turns %n cell(s) into %1</source>
        <translation>
            <numerusform>turns %n cell into %1</numerusform>
            <numerusform>turns %n cells into %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n unit(s)</source>
        <translation>
            <numerusform>removes %n unit</numerusform>
            <numerusform>removes %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes %n unit(s)</source>
        <translation>
            <numerusform>changes %n unit</numerusform>
            <numerusform>changes %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n fence(s)</source>
        <translation>
            <numerusform>removes %n fence</numerusform>
            <numerusform>removes %n fences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n link(s)</source>
        <translation>
            <numerusform>removes %n link</numerusform>
            <numerusform>removes %n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shrinks %n zone(s)</source>
        <translation>
            <numerusform>shrinks %n zone</numerusform>
            <numerusform>shrinks %n zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n pen name(s)</source>
        <translation>
            <numerusform>removes %n pen name</numerusform>
            <numerusform>removes %n pen names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes %n unit type(s)</source>
        <translation>
            <numerusform>changes %n unit type</numerusform>
            <numerusform>changes %n unit types</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormatTr</name>
    <message numerus="yes">
        <source>must have at most %n decimal place(s)</source>
        <translation>
            <numerusform>must have at most %n decimal place</numerusform>
            <numerusform>must have at most %n decimal places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>must have at least %n item(s)</source>
        <translation>
            <numerusform>must have at least %n item</numerusform>
            <numerusform>must have at least %n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>must have %n item(s), not %1</source>
        <translation>
            <numerusform>must have %n item, not %1</numerusform>
            <numerusform>must have %n items, not %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the map keeps %n place(s) that the list no longer has: %1</source>
        <translation>
            <numerusform>the map keeps %n place that the list no longer has: %1</numerusform>
            <numerusform>the map keeps %n places that the list no longer has: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) added</source>
        <translation>
            <numerusform>%n place added</numerusform>
            <numerusform>%n places added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>%n conflict</numerusform>
            <numerusform>%n conflicts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>must have %n character(s), not %1</source>
        <translation>
            <numerusform>must have %n character, not %1</numerusform>
            <numerusform>must have %n characters, not %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MergeTr</name>
    <message numerus="yes">
        <source>last imported values of %n place(s)</source>
        <translation>
            <numerusform>last imported values of %n place</numerusform>
            <numerusform>last imported values of %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverlayTr</name>
    <message numerus="yes">
        <source>%n fence(s) missing</source>
        <translation>
            <numerusform>%n fence missing</numerusform>
            <numerusform>%n fences missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n threat(s) to %1</source>
        <translation>
            <numerusform>%n threat to %1</numerusform>
            <numerusform>%n threats to %1</numerusform>
        </translation>
    </message>
</context>
</TS>
