<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Ability</name>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Falltiefe</translation>
    </message>
    <message>
        <source>Its terrain costs</source>
        <translation>Eigene Geländekosten</translation>
    </message>
    <message>
        <source>Crosses freely</source>
        <translation>Überquert frei</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Passes enemies</source>
        <translation>Passiert Gegner</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Attacks from</source>
        <translation>Angriff ab</translation>
    </message>
    <message>
        <source>Attacks up to</source>
        <translation>Angriff bis</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Attack distance by</source>
        <translation>Angriffsdistanz</translation>
    </message>
    <message>
        <source>Attacks in lines only</source>
        <translation>Greift nur geradlinig an</translation>
    </message>
    <message>
        <source>Attacks after moving</source>
        <translation>Angriff nach Bewegung</translation>
    </message>
    <message>
        <source>Exerts control</source>
        <translation>Hat Kontrollzone</translation>
    </message>
    <message>
        <source>Ignores control</source>
        <translation>Ignoriert Kontrollzonen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>Genauigkeit, %</translation>
    </message>
</context>
<context>
    <name>AnalysisTr</name>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Territory, in cells</source>
        <translation>Gebiet, in Feldern</translation>
    </message>
    <message>
        <source>Turns to first contact</source>
        <translation>Züge bis zum Erstkontakt</translation>
    </message>
    <message>
        <source>Turns to an enemy&apos;s start</source>
        <translation>Züge bis zum Start eines Gegners</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Turns to %1</source>
        <translation>Züge bis %1</translation>
    </message>
    <message>
        <source>Cost to %1</source>
        <translation>Kosten bis %1</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>%1° S</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>%1° N</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>%1° W</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>%1° O</translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s) would close %1</source>
        <translation>
            <numerusform>%n Zaun würde %1 schließen</numerusform>
            <numerusform>%n Zäune würden %1 schließen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>the map has %1 switches, more than progression&apos;s limit of %2</source>
        <translation>die Karte hat %1 Schalter, mehr als die Grenze von %2 für progression</translation>
    </message>
    <message>
        <source>the switches can be turned on in too many orders for progression&apos;s memory limit</source>
        <translation>die Schalter lassen sich in zu vielen Reihenfolgen einschalten; das übersteigt die Speichergrenze von progression</translation>
    </message>
    <message>
        <source>Point &quot;%1&quot; has no cell: an earlier point has its position.</source>
        <translation>Punkt „%1“ hat keine Zelle: ein früherer Punkt hat dieselbe Position.</translation>
    </message>
    <message>
        <source>Point &quot;%1&quot; has no cell: it is too far outside the outline.</source>
        <translation>Punkt „%1“ hat keine Zelle: er liegt zu weit außerhalb des Umrisses.</translation>
    </message>
    <message>
        <source>Point &quot;%1&quot; has no cell: it is too far outside the bounds.</source>
        <translation>Punkt „%1“ hat keine Zelle: er liegt zu weit außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; is left out: its point &quot;%2&quot; has no cell.</source>
        <translation>Einheit „%1“ bleibt außen vor: ihr Punkt „%2“ hat keine Zelle.</translation>
    </message>
    <message>
        <source>The fence from %1 to %2 does nothing: they do not touch.</source>
        <translation>Der Zaun von %1 nach %2 bewirkt nichts: sie berühren sich nicht.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 does nothing: one end has no cell.</source>
        <translation>Die Verbindung von %1 nach %2 bewirkt nichts: ein Ende hat keine Zelle.</translation>
    </message>
    <message>
        <source>No border or link leads there.</source>
        <translation>Keine Grenze und keine Verbindung führt dorthin.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n more obstacle(s).</source>
        <translation>
            <numerusform>Danach %n weiteres Hindernis.</numerusform>
            <numerusform>Danach %n weitere Hindernisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way round is too far by %1.</source>
        <translation>Der Umweg ist um %1 zu weit.</translation>
    </message>
    <message>
        <source>There is no way round.</source>
        <translation>Es gibt keinen Umweg.</translation>
    </message>
    <message>
        <source>It stands there already.</source>
        <translation>Sie steht schon dort.</translation>
    </message>
    <message>
        <source>Another unit (%1) is there.</source>
        <translation>Dort steht eine andere Einheit (%1).</translation>
    </message>
    <message>
        <source>Too large to stand there.</source>
        <translation>Zu groß, um dort zu stehen.</translation>
    </message>
    <message>
        <source>A door is closed; switch %1 opens it.</source>
        <translation>Eine Tür ist geschlossen; Schalter %1 öffnet sie.</translation>
    </message>
    <message>
        <source>A fence (%1) faces the other way.</source>
        <translation>Ein Zaun (%1) zeigt in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>A fence (%1) is in the way.</source>
        <translation>Ein Zaun (%1) ist im Weg.</translation>
    </message>
    <message>
        <source>Too high a jump: %1, and it can climb %2.</source>
        <translation>Zu hoher Sprung: %1, möglich ist %2.</translation>
    </message>
    <message>
        <source>Too deep a drop: %1, and it can drop %2.</source>
        <translation>Zu tiefer Fall: %1, möglich ist %2.</translation>
    </message>
    <message>
        <source>Too wide for this gap.</source>
        <translation>Zu breit für diese Lücke.</translation>
    </message>
    <message>
        <source>An enemy&apos;s zone of control ends its move at %1.</source>
        <translation>Die Kontrollzone eines Gegners beendet die Bewegung bei %1.</translation>
    </message>
    <message>
        <source>An enemy (%1) is in the way.</source>
        <translation>Ein Gegner (%1) ist im Weg.</translation>
    </message>
    <message>
        <source>It cannot enter %1.</source>
        <translation>Sie kann %1 nicht betreten.</translation>
    </message>
    <message>
        <source>In range: it costs %1 of %2.</source>
        <translation>In Reichweite: kostet %1 von %2.</translation>
    </message>
    <message>
        <source>Too far by %1: it costs %2 of %3.</source>
        <translation>Um %1 zu weit: kostet %2 von %3.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>a removed cell</source>
        <translation>ein entferntes Feld</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckTr</name>
    <message>
        <source>Unit &quot;%1&quot; stands on %2, which it cannot enter.</source>
        <translation>Einheit „%1“ steht auf %2, das sie nicht betreten kann.</translation>
    </message>
    <message>
        <source>Move to Good Ground</source>
        <translation>Auf festen Boden setzen</translation>
    </message>
    <message>
        <source>Unit on bad ground</source>
        <translation>Einheit auf falschem Boden</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; arrives in turn %2 on a cell that &quot;%3&quot; occupies.</source>
        <translation>Einheit „%1“ trifft in Zug %2 auf einem Feld ein, das „%3“ besetzt.</translation>
    </message>
    <message>
        <source>Arrival cell is taken</source>
        <translation>Ankunftsfeld besetzt</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 akzeptiert</translation>
    </message>
    <message>
        <source>Points &quot;%1&quot; and &quot;%2&quot; have the same position.</source>
        <translation>Die Punkte „%1“ und „%2“ haben dieselbe Position.</translation>
    </message>
    <message>
        <source>Remove the Second</source>
        <translation>Den zweiten entfernen</translation>
    </message>
    <message>
        <source>Points &quot;%1&quot; and &quot;%2&quot; are %3 apart, less than %4.</source>
        <translation>Die Punkte „%1“ und „%2“ liegen %3 auseinander, weniger als %4.</translation>
    </message>
    <message>
        <source>Close points</source>
        <translation>Nahe Punkte</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Mindestabstand</translation>
    </message>
    <message numerus="yes">
        <source>No border or link joins %n cell(s) at &quot;%1&quot; to the rest.</source>
        <translation>
            <numerusform>Keine Grenze oder Verbindung schließt %n Zelle bei „%1“ an den Rest an.</numerusform>
            <numerusform>Keine Grenze oder Verbindung schließt %n Zellen bei „%1“ an den Rest an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a Link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Cut-off province</source>
        <translation>Abgeschnittene Provinz</translation>
    </message>
    <message>
        <source>It never gets there.</source>
        <translation>Sie kommt nie dorthin.</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>Es dauert %1.</translation>
    </message>
    <message>
        <source>Enemies block every route.</source>
        <translation>Gegner versperren jeden Weg.</translation>
    </message>
    <message>
        <source>It is in no pen.</source>
        <translation>Es liegt in keinem Gehege.</translation>
    </message>
    <message>
        <source>It gets out at %1.</source>
        <translation>Sie entkommt bei %1.</translation>
    </message>
    <message>
        <source>%1 can hit %2 from the start.</source>
        <translation>%1 kann %2 von Anfang an treffen.</translation>
    </message>
    <message>
        <source>%1 can hit %2 in turn %3.</source>
        <translation>%1 kann %2 in Zug %3 treffen.</translation>
    </message>
    <message>
        <source>It cannot be checked: %1.</source>
        <translation>Das lässt sich nicht prüfen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It can get stuck on %n cell(s), such as %1.</source>
        <translation>
            <numerusform>Die Einheit kann auf %n Feld festsitzen: %1.</numerusform>
            <numerusform>Die Einheit kann auf %n Feldern festsitzen, etwa auf %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It wins %1% of %2 battles, and %3% are draws.</source>
        <translation>Das Team gewinnt %1 % von %2 Schlachten, und %3 % enden unentschieden.</translation>
    </message>
    <message>
        <source>The unit is not in play.</source>
        <translation>Die Einheit ist nicht im Spiel.</translation>
    </message>
    <message>
        <source>The team has no unit in play.</source>
        <translation>Das Team hat keine Einheit im Spiel.</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>Das Feld ist nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>%1, with enemies as obstacles</source>
        <translation>%1, mit Gegnern als Hindernissen</translation>
    </message>
    <message>
        <source>%1 reaches %2 within %3</source>
        <translation>%1 erreicht %2 (höchstens %3)</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 erreicht %2</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 within %3</source>
        <translation>%1 erreicht %2 nicht (Frist: %3)</translation>
    </message>
    <message>
        <source>%1 cannot reach %2</source>
        <translation>%1 erreicht %2 nicht</translation>
    </message>
    <message>
        <source>%1 is not attacked before turn %2</source>
        <translation>%1 wird nicht vor Zug %2 angegriffen</translation>
    </message>
    <message>
        <source>%1 reaches %2 with no dead end</source>
        <translation>%1 erreicht %2 ohne Sackgasse</translation>
    </message>
    <message>
        <source>%1 wins %2% to %3% of battles within %4</source>
        <translation>%1 gewinnt %2 % bis %3 % der Schlachten (höchstens %4)</translation>
    </message>
    <message>
        <source>%1 wins %2% to %3% of battles</source>
        <translation>%1 gewinnt %2 % bis %3 % der Schlachten</translation>
    </message>
    <message>
        <source>%1 is enclosed</source>
        <translation>%1 ist umschlossen</translation>
    </message>
    <message>
        <source>%1 cannot leave its pen</source>
        <translation>%1 kann das Gehege nicht verlassen</translation>
    </message>
    <message>
        <source>first contact takes at least %1</source>
        <translation>der Erstkontakt dauert mindestens %1</translation>
    </message>
    <message>
        <source>Expected: %1. %2</source>
        <translation>Erwartet: %1. %2</translation>
    </message>
    <message>
        <source>Failed expectation</source>
        <translation>Verfehlte Erwartung</translation>
    </message>
    <message>
        <source>Pen &quot;%1&quot; is open.</source>
        <translation>Gehege „%1“ ist offen.</translation>
    </message>
    <message>
        <source>A pen is nearly closed: %1.</source>
        <translation>Ein Gehege ist fast geschlossen: %1.</translation>
    </message>
    <message>
        <source>Close the Gap</source>
        <translation>Lücke schließen</translation>
    </message>
    <message>
        <source>Leaky pen</source>
        <translation>Undichtes Gehege</translation>
    </message>
    <message>
        <source>No unit can reach the switch &quot;%1&quot;, so its doors never open.</source>
        <translation>Keine Einheit erreicht den Schalter „%1“, daher öffnen sich seine Türen nie.</translation>
    </message>
    <message>
        <source>Door that never opens</source>
        <translation>Tür, die sich nie öffnet</translation>
    </message>
    <message>
        <source>Merge conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>The image of &quot;%1&quot; is missing: %2</source>
        <translation>Das Bild von „%1“ fehlt: %2</translation>
    </message>
    <message>
        <source>Missing image</source>
        <translation>Fehlendes Bild</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; cannot reach any enemy.</source>
        <translation>Einheit „%1“ erreicht keinen Gegner.</translation>
    </message>
    <message>
        <source>No enemy in reach</source>
        <translation>Kein Gegner erreichbar</translation>
    </message>
    <message numerus="yes">
        <source>A unit can enter %n cell(s) here and never get back.</source>
        <translation>
            <numerusform>Eine Einheit kann hier %n Feld betreten und kommt nie zurück.</numerusform>
            <numerusform>Eine Einheit kann hier %n Felder betreten und kommt nie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>One-way trap</source>
        <translation>Einbahnfalle</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Nicht im Spiel</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; is too large to fit anywhere on the map.</source>
        <translation>Einheit „%1“ ist so groß, dass sie nirgends auf die Karte passt.</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; fits nowhere next to its start.</source>
        <translation>Einheit „%1“ passt nirgends neben ihre Startposition.</translation>
    </message>
    <message>
        <source>Large unit that does not fit</source>
        <translation>Große Einheit ohne Platz</translation>
    </message>
    <message>
        <source>Cell &quot;%1&quot; is too small to tap: %2 wide, less than %3.</source>
        <translation>Zelle „%1“ ist zu klein zum Antippen: %2 breit, weniger als %3.</translation>
    </message>
    <message>
        <source>Small cell</source>
        <translation>Kleine Zelle</translation>
    </message>
    <message>
        <source>Least width</source>
        <translation>Mindestbreite</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; cannot move.</source>
        <translation>Einheit „%1“ kann sich nicht bewegen.</translation>
    </message>
    <message>
        <source>Stuck unit</source>
        <translation>Festsitzende Einheit</translation>
    </message>
    <message>
        <source>The nearest objective takes %1 %2, but %3 %4.</source>
        <translation>Bis zum nächsten Ziel braucht %1 %2, aber %3 %4.</translation>
    </message>
    <message>
        <source>Territory is uneven: %1 has %2, but %3 has %4.</source>
        <translation>Das Gebiet ist ungleich: %1 hat %2, aber %3 hat %4.</translation>
    </message>
    <message>
        <source>Unfair starts</source>
        <translation>Unfaire Starts</translation>
    </message>
    <message>
        <source>Greatest lead in turns</source>
        <translation>Größter Vorsprung in Zügen</translation>
    </message>
    <message>
        <source>No team reaches the point &quot;%1&quot;.</source>
        <translation>Kein Team erreicht den Punkt „%1“.</translation>
    </message>
    <message>
        <source>Unreached point</source>
        <translation>Unerreichter Punkt</translation>
    </message>
</context>
<context>
    <name>CommandLineTr</name>
    <message>
        <source>How many maps to do at once; by default one for each core</source>
        <translation>Wie viele Karten zugleich; standardmäßig eine je Kern</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not &quot;%3&quot;</source>
        <translation>muss eine ganze Zahl von %1 bis %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>must be a number from 0 up with at most 3 decimal places, not &quot;%1&quot;</source>
        <translation>muss eine Zahl ab 0 mit höchstens 3 Nachkommastellen sein, nicht „%1“</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>List the living units within some rings of a cell</source>
        <translation>Die lebenden Einheiten in einigen Ringen um ein Feld auflisten</translation>
    </message>
    <message>
        <source>The centre, as 3,4 or a point&apos;s id</source>
        <translation>Die Mitte, als 3,4 oder ID eines Punkts</translation>
    </message>
    <message>
        <source>The greatest distance</source>
        <translation>Der größte Abstand</translation>
    </message>
    <message>
        <source>The least distance; 0 by default</source>
        <translation>Der kleinste Abstand; standardmäßig 0</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>List the cells that each unit can hit without moving</source>
        <translation>Die Felder auflisten, die jede Einheit ohne Bewegung treffen kann</translation>
    </message>
    <message>
        <source>Answer for this unit only</source>
        <translation>Nur für diese Einheit antworten</translation>
    </message>
    <message>
        <source>No team has a living unit.</source>
        <translation>Kein Team hat eine lebende Einheit.</translation>
    </message>
    <message>
        <source>* has the advantage</source>
        <translation>* ist im Vorteil</translation>
    </message>
    <message>
        <source>Compare the teams: territory, first contact, and the way to each objective</source>
        <translation>Teams vergleichen: Gebiet, Erstkontakt und der Weg zu jedem Ziel</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>(draw)</source>
        <translation>(unentschieden)</translation>
    </message>
    <message>
        <source>hits %1 at %2%, leaving %3 hp</source>
        <translation>trifft %1 (Chance %2 %), %3 TP bleiben</translation>
    </message>
    <message>
        <source>misses %1 at %2%</source>
        <translation>verfehlt %1 (Chance %2 %)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>The battle is a draw.</source>
        <translation>Die Schlacht endet unentschieden.</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Sieger: %1</translation>
    </message>
    <message>
        <source>Play many seeded battles with simple players, and count the wins</source>
        <translation>Viele reproduzierbare Schlachten mit einfachen Spielern austragen und die Siege zählen</translation>
    </message>
    <message>
        <source>How many battles to play; %1 by default</source>
        <translation>Die Anzahl der Schlachten; standardmäßig %1</translation>
    </message>
    <message>
        <source>A battle is a draw after this many turns; %1 by default</source>
        <translation>Nach so vielen Zügen endet eine Schlacht unentschieden; standardmäßig %1</translation>
    </message>
    <message>
        <source>Decides the hits and where idle units wander; 1 by default</source>
        <translation>Bestimmt die Treffer und wohin untätige Einheiten wandern; standardmäßig 1</translation>
    </message>
    <message>
        <source>List the moves of this one battle, counted from 1</source>
        <translation>Die Züge dieser einen Schlacht auflisten, gezählt ab 1</translation>
    </message>
    <message>
        <source>give either --unit or --team</source>
        <translation>geben Sie entweder --unit oder --team an</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>Best cells</source>
        <translation>Beste Felder</translation>
    </message>
    <message>
        <source>Find the best cells for an area effect</source>
        <translation>Die besten Felder für einen Flächeneffekt finden</translation>
    </message>
    <message>
        <source>Aim at a cell that this unit can attack</source>
        <translation>Auf ein Feld zielen, das diese Einheit angreifen kann</translation>
    </message>
    <message>
        <source>Aim anywhere, for this team</source>
        <translation>Für dieses Team überallhin zielen</translation>
    </message>
    <message>
        <source>How far the effect spreads; 1 by default</source>
        <translation>Wie weit der Effekt reicht; standardmäßig 1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>List the Voronoi cell of each point</source>
        <translation>Die Voronoi-Zelle jedes Punkts auflisten</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for problems in maps</source>
        <translation>In Karten nach Problemen suchen</translation>
    </message>
    <message>
        <source>Maps, or folders of them</source>
        <translation>Karten oder Ordner mit Karten</translation>
    </message>
    <message>
        <source>Fail on warnings too</source>
        <translation>Auch bei Warnungen fehlschlagen</translation>
    </message>
    <message>
        <source>Also write a JUnit XML report</source>
        <translation>Auch einen JUnit-XML-Bericht schreiben</translation>
    </message>
    <message>
        <source>Also write a web page with pictures</source>
        <translation>Auch eine Webseite mit Bildern schreiben</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>List the cover of a unit&apos;s cell and of each cell in its range</source>
        <translation>Die Deckung des Felds einer Einheit und jedes Felds in ihrer Reichweite auflisten</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Die Einheit</translation>
    </message>
    <message>
        <source>map %1 added</source>
        <translation>Karte %1 hinzugefügt</translation>
    </message>
    <message>
        <source>map %1 removed</source>
        <translation>Karte %1 entfernt</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Effects on play</source>
        <translation>Folgen für das Spiel</translation>
    </message>
    <message>
        <source>Say what changed between two maps, and what that does to play</source>
        <translation>Zeigen, was sich zwischen zwei Karten geändert hat und wie es das Spiel beeinflusst</translation>
    </message>
    <message>
        <source>The older version</source>
        <translation>Die ältere Fassung</translation>
    </message>
    <message>
        <source>The newer version</source>
        <translation>Die neuere Fassung</translation>
    </message>
    <message>
        <source>The PNG or SVG file to write</source>
        <translation>Die zu schreibende PNG- oder SVG-Datei</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Liegt in</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Pen &quot;%1&quot; at %2 is open.</source>
        <translation>Gehege „%1“ bei %2 ist offen.</translation>
    </message>
    <message>
        <source>Leak: %1</source>
        <translation>Lücke: %1</translation>
    </message>
    <message>
        <source>List the closed pens, and the leaks in those that are nearly closed</source>
        <translation>Geschlossene Gehege und die Lücken fast geschlossener auflisten</translation>
    </message>
    <message>
        <source>no format has this extension; give --format with one of: %1</source>
        <translation>kein Format hat diese Endung; geben Sie --format mit einem von diesen an: %1</translation>
    </message>
    <message>
        <source>A folder needs --format, and takes no --depfile.</source>
        <translation>Ein Ordner braucht --format und erlaubt kein --depfile.</translation>
    </message>
    <message>
        <source>Write a map, or a folder of maps, as game data or in another format</source>
        <translation>Eine Karte oder einen Ordner mit Karten als Spieldaten oder in anderem Format schreiben</translation>
    </message>
    <message>
        <source>The file to write; its extension chooses the format</source>
        <translation>Die zu schreibende Datei; ihre Endung bestimmt das Format</translation>
    </message>
    <message>
        <source>The format, whatever the extension</source>
        <translation>Das Format, unabhängig von der Endung</translation>
    </message>
    <message>
        <source>Add an analysis that game data lacks by default</source>
        <translation>Eine Analyse hinzufügen, die in den Spieldaten sonst fehlt</translation>
    </message>
    <message>
        <source>Leave an analysis out of game data</source>
        <translation>Eine Analyse aus den Spieldaten weglassen</translation>
    </message>
    <message>
        <source>Also list the files that the map uses, for a build tool</source>
        <translation>Für ein Build-Werkzeug auch die Dateien auflisten, die die Karte nutzt</translation>
    </message>
    <message>
        <source>there is no point &quot;%1&quot;</source>
        <translation>es gibt keinen Punkt „%1“</translation>
    </message>
    <message>
        <source>Click %1, on &quot;%2&quot;, is past the limit.</source>
        <translation>Klick %1 auf „%2“ überschreitet das Limit.</translation>
    </message>
    <message>
        <source>Click %1, on &quot;%2&quot;, finds no piece.</source>
        <translation>Klick %1 auf „%2“ trifft keinen Stein.</translation>
    </message>
    <message>
        <source>the gravity puzzle needs a Voronoi board</source>
        <translation>das Schwerkraft-Puzzle braucht ein Voronoi-Brett</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>Übrige Steine</translation>
    </message>
    <message>
        <source>Nothing flows into</source>
        <translation>Ohne Zufluss</translation>
    </message>
    <message>
        <source>Play the gravity puzzle on a Voronoi board</source>
        <translation>Das Schwerkraft-Puzzle auf einem Voronoi-Brett spielen</translation>
    </message>
    <message>
        <source>Clear the group on this cell and let the rest settle; may be repeated</source>
        <translation>Die Gruppe auf diesem Feld entfernen und den Rest nachrutschen lassen; wiederholbar</translation>
    </message>
    <message>
        <source>The most clicks, in place of the map&apos;s clickLimit</source>
        <translation>Die Höchstzahl an Klicks, statt clickLimit der Karte</translation>
    </message>
    <message>
        <source>%1: has another kind of board; give --replace to write over it</source>
        <translation>%1: hat eine andere Art von Brett; zum Überschreiben --replace angeben</translation>
    </message>
    <message>
        <source>--labels says which edges of the matrix are not cells.</source>
        <translation>--labels gibt an, welche Ränder der Matrix keine Felder sind.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: has no mapping, so --save-mapping writes nothing</source>
        <translation>%1: hat keine Zuordnung, daher schreibt --save-mapping nichts</translation>
    </message>
    <message>
        <source>%1 needs --as occupancy.</source>
        <translation>%1 braucht --as occupancy.</translation>
    </message>
    <message>
        <source>To write a new map over that file, give --replace.</source>
        <translation>Um diese Datei mit einer neuen Karte zu überschreiben, geben Sie --replace an.</translation>
    </message>
    <message>
        <source>Make a map of a list of places, or add them to a map</source>
        <translation>Aus einer Ortsliste eine Karte machen oder die Orte einer Karte hinzufügen</translation>
    </message>
    <message>
        <source>CSV, TSV, GeoJSON, JSON, GPX, KML, a GeoNames dump, records from source code, or another program&apos;s map</source>
        <translation>CSV, TSV, GeoJSON, JSON, GPX, KML, ein GeoNames-Auszug, Datensätze aus Quelltext oder die Karte eines anderen Programms</translation>
    </message>
    <message>
        <source>The map to write; if it exists, the places go into it</source>
        <translation>Die zu schreibende Karte; gibt es sie schon, kommen die Orte hinzu</translation>
    </message>
    <message>
        <source>Also write the mapping that a Tiled or LDtk map was read with</source>
        <translation>Auch die Zuordnung schreiben, mit der eine Tiled- oder LDtk-Karte gelesen wurde</translation>
    </message>
    <message>
        <source>What a table holds; occupancy is a matrix of team numbers</source>
        <translation>Was eine Tabelle enthält; occupancy ist eine Matrix aus Teamnummern</translation>
    </message>
    <message>
        <source>Lay an occupancy matrix on hexes</source>
        <translation>Eine Belegungsmatrix auf Sechsecke legen</translation>
    </message>
    <message>
        <source>Which edges of an occupancy matrix number its columns and rows</source>
        <translation>Welche Ränder einer Belegungsmatrix ihre Spalten und Zeilen nummerieren</translation>
    </message>
    <message>
        <source>The column of latitudes: a header, or a number from 1</source>
        <translation>Die Spalte der Breitengrade: eine Überschrift oder eine Nummer ab 1</translation>
    </message>
    <message>
        <source>The column of longitudes</source>
        <translation>Die Spalte der Längengrade</translation>
    </message>
    <message>
        <source>The column of names</source>
        <translation>Die Spalte der Namen</translation>
    </message>
    <message>
        <source>The column by which a later import knows each place</source>
        <translation>Die Spalte, an der ein späterer Import jeden Ort erkennt</translation>
    </message>
    <message>
        <source>The decimal mark of ambiguous numbers such as 2.873</source>
        <translation>Das Dezimalzeichen mehrdeutiger Zahlen wie 2.873</translation>
    </message>
    <message>
        <source>The hemisphere that the letter O stands for</source>
        <translation>Die Halbkugel, für die der Buchstabe O steht</translation>
    </message>
    <message>
        <source>The text encoding, if it is not Unicode</source>
        <translation>Die Textkodierung, falls nicht Unicode</translation>
    </message>
    <message>
        <source>List rows that are no place, and go on without them</source>
        <translation>Zeilen, die kein Ort sind, auflisten und ohne sie fortfahren</translation>
    </message>
    <message>
        <source>Keep only rows with this value; repeat it for more values or columns</source>
        <translation>Nur Zeilen mit diesem Wert behalten; für weitere Werte oder Spalten wiederholen</translation>
    </message>
    <message>
        <source>Keep only this many places, the largest by --by</source>
        <translation>Nur so viele Orte behalten, die größten nach --by</translation>
    </message>
    <message>
        <source>Keep places this far apart; the larger by --by stays</source>
        <translation>Orte mit diesem Abstand behalten; der größere nach --by bleibt</translation>
    </message>
    <message>
        <source>The column that ranks the places</source>
        <translation>Die Spalte für die Rangfolge der Orte</translation>
    </message>
    <message>
        <source>Drop the filters that the map remembers for this list</source>
        <translation>Die Filter verwerfen, die die Karte für diese Liste gespeichert hat</translation>
    </message>
    <message>
        <source>Whose value wins where the map and the list changed the same field</source>
        <translation>Wessen Wert gilt, wenn Karte und Liste dieselbe Angabe geändert haben</translation>
    </message>
    <message>
        <source>Add the places that were deleted from the map, too</source>
        <translation>Auch die Orte hinzufügen, die aus der Karte gelöscht wurden</translation>
    </message>
    <message>
        <source>How the globe is flattened</source>
        <translation>Wie der Globus abgebildet wird</translation>
    </message>
    <message>
        <source>GeoJSON polygons to clip the cells to</source>
        <translation>GeoJSON-Polygone, auf die die Zellen zugeschnitten werden</translation>
    </message>
    <message>
        <source>Use only this feature of the outline; may be repeated</source>
        <translation>Nur dieses Objekt des Umrisses nutzen; wiederholbar</translation>
    </message>
    <message>
        <source>With no outline, let the cells fill the bounds</source>
        <translation>Ohne Umriss die Zellen die Grenzen ausfüllen lassen</translation>
    </message>
    <message>
        <source>Link each island to its nearest land</source>
        <translation>Jede Insel mit dem nächsten Land verbinden</translation>
    </message>
    <message>
        <source>Give --lat and --lon, each with a header or a column number.</source>
        <translation>Geben Sie --lat und --lon an, je mit Überschrift oder Spaltennummer.</translation>
    </message>
    <message>
        <source>For example: --lat %1 --lon %2, or --lat %2 --lon %1.</source>
        <translation>Zum Beispiel: --lat %1 --lon %2 oder --lat %2 --lon %1.</translation>
    </message>
    <message>
        <source>--largest needs --by, the column to rank the places by.</source>
        <translation>--largest braucht --by, die Spalte für die Rangfolge der Orte.</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not &quot;%1&quot;.</source>
        <translation>--where erwartet SPALTE=WERT, nicht „%1“.</translation>
    </message>
    <message>
        <source>The filters of the last import need the column &quot;%1&quot;. Give other filters, or --no-filters.</source>
        <translation>Die Filter des letzten Imports brauchen die Spalte „%1“. Geben Sie andere Filter oder --no-filters an.</translation>
    </message>
    <message>
        <source>%1: the filters of the last import apply (%2); --no-filters drops them.</source>
        <translation>%1: die Filter des letzten Imports gelten (%2); --no-filters verwirft sie.</translation>
    </message>
    <message>
        <source>--feature needs --outline.</source>
        <translation>--feature braucht --outline.</translation>
    </message>
    <message>
        <source>%1: all %2 features make the outline; --feature picks among them.</source>
        <translation>%1: alle %2 Objekte bilden den Umriss; --feature wählt daraus aus.</translation>
    </message>
    <message>
        <source>has no feature &quot;%1&quot;. Its features are: %2.</source>
        <translation>hat kein Objekt „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding with --encoding, such as --encoding windows-1252.</source>
        <translation>Nennen Sie die Kodierung der Datei mit --encoding, etwa --encoding windows-1252.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be imported. Correct them, or give --skip-bad-rows to leave them out.</source>
        <translation>
            <numerusform>%n Zeile kann nicht importiert werden. Korrigieren Sie sie oder lassen Sie sie mit --skip-bad-rows weg.</numerusform>
            <numerusform>%n Zeilen können nicht importiert werden. Korrigieren Sie sie oder lassen Sie sie mit --skip-bad-rows weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>To resolve the conflicts, import again with --prefer map or --prefer source.</source>
        <translation>Um die Konflikte zu lösen, importieren Sie erneut mit --prefer map oder --prefer source.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>Zäune</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>%1, from %2,%3 to %4,%5</source>
        <translation>%1, von %2,%3 bis %4,%5</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Describe a map&apos;s board and count what is on it</source>
        <translation>Das Brett einer Karte beschreiben und zählen, was darauf ist</translation>
    </message>
    <message>
        <source>Combine the changes that two people made to a map</source>
        <translation>Die Änderungen zweier Personen an einer Karte zusammenführen</translation>
    </message>
    <message>
        <source>The version that both started from</source>
        <translation>Die gemeinsame Ausgangsfassung</translation>
    </message>
    <message>
        <source>Our version</source>
        <translation>Unsere Fassung</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>Ihre Fassung</translation>
    </message>
    <message>
        <source>The map to write, which may be one of these</source>
        <translation>Die zu schreibende Karte; darf eine von diesen sein</translation>
    </message>
    <message>
        <source>the manhattan metric needs a square board</source>
        <translation>die Manhattan-Metrik braucht ein Quadratbrett</translation>
    </message>
    <message>
        <source>List each unit&apos;s nearest enemies</source>
        <translation>Die nächsten Gegner jeder Einheit auflisten</translation>
    </message>
    <message>
        <source>How to measure; by default as the map&apos;s rules say</source>
        <translation>Wie gemessen wird; standardmäßig nach den Regeln der Karte</translation>
    </message>
    <message>
        <source>Ignore enemies that are farther away</source>
        <translation>Weiter entfernte Gegner ignorieren</translation>
    </message>
    <message>
        <source>give either --to with --from or --unit, or else --queries</source>
        <translation>geben Sie --to mit --from oder --unit an, sonst --queries</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Find the cheapest route between two cells</source>
        <translation>Den günstigsten Weg zwischen zwei Feldern finden</translation>
    </message>
    <message>
        <source>Move as this unit, which enemies block</source>
        <translation>Als diese Einheit ziehen, die von Gegnern blockiert wird</translation>
    </message>
    <message>
        <source>The start, as 3,4 or a point&apos;s id; by default the unit&apos;s cell</source>
        <translation>Der Start, als 3,4 oder ID eines Punkts; standardmäßig das Feld der Einheit</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>A JSON list of objects with &quot;from&quot; and &quot;to&quot;</source>
        <translation>Eine JSON-Liste von Objekten mit &quot;from&quot; und &quot;to&quot;</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>kein Weg</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Find the cheapest walk through doors, and the dead ends; for up to %1 switches</source>
        <translation>Den günstigsten Weg durch Türen und die Sackgassen finden; für bis zu %1 Schalter</translation>
    </message>
    <message>
        <source>Cell=cost</source>
        <translation>Feld=Kosten</translation>
    </message>
    <message>
        <source>List the cells that each unit can move to in a turn</source>
        <translation>Die Felder auflisten, die jede Einheit in einem Zug erreicht</translation>
    </message>
    <message>
        <source>Draw a map as a picture</source>
        <translation>Eine Karte als Bild zeichnen</translation>
    </message>
    <message>
        <source>The longer side; %1 by default</source>
        <translation>Die längere Seite; standardmäßig %1</translation>
    </message>
    <message>
        <source>Show an overlay; give it once for each</source>
        <translation>Eine Überlagerung zeigen; für jede einmal angeben</translation>
    </message>
    <message>
        <source>Draw a square board from the side, with heights as steps</source>
        <translation>Ein Quadratbrett von der Seite zeichnen, mit Höhen als Stufen</translation>
    </message>
    <message>
        <source>Draw the overlays as if this unit were selected</source>
        <translation>Die Überlagerungen zeichnen, als wäre diese Einheit ausgewählt</translation>
    </message>
    <message>
        <source>The goal for dead-ends; the first point by default</source>
        <translation>Das Ziel für dead-ends; standardmäßig der erste Punkt</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;</source>
        <translation>es gibt kein Gelände „%1“</translation>
    </message>
    <message>
        <source>Give either a MAP, or --width and --height for a new one.</source>
        <translation>Geben Sie entweder MAP an oder --width und --height für eine neue Karte.</translation>
    </message>
    <message>
        <source>--width and --height must be above 0, and at most 100000.</source>
        <translation>--width und --height müssen über 0 liegen und höchstens 100000 sein.</translation>
    </message>
    <message>
        <source>Add random points to a map or a new board, and even out their cells</source>
        <translation>Einer Karte oder einem neuen Brett Zufallspunkte hinzufügen und ihre Zellen ausgleichen</translation>
    </message>
    <message>
        <source>The map to write</source>
        <translation>Die zu schreibende Karte</translation>
    </message>
    <message>
        <source>The width of a new Voronoi board, in place of MAP</source>
        <translation>Die Breite eines neuen Voronoi-Bretts, statt MAP</translation>
    </message>
    <message>
        <source>Its height</source>
        <translation>Seine Höhe</translation>
    </message>
    <message>
        <source>How many points to add</source>
        <translation>Wie viele Punkte hinzukommen</translation>
    </message>
    <message>
        <source>The least distance between points</source>
        <translation>Der Mindestabstand zwischen Punkten</translation>
    </message>
    <message>
        <source>The same seed gives the same points; 1 by default</source>
        <translation>Derselbe Startwert ergibt dieselben Punkte; standardmäßig 1</translation>
    </message>
    <message>
        <source>A terrain for the new cells; several are mixed at random</source>
        <translation>Ein Gelände für die neuen Zellen; mehrere werden zufällig gemischt</translation>
    </message>
    <message>
        <source>Then move all points that are not pinned toward their centroids</source>
        <translation>Danach alle nicht fixierten Punkte zu ihren Schwerpunkten rücken</translation>
    </message>
    <message>
        <source>Then link each island to its nearest land</source>
        <translation>Danach jede Insel mit dem nächsten Land verbinden</translation>
    </message>
    <message>
        <source>First attack in turn %1</source>
        <translation>Erster Angriff in Zug %1</translation>
    </message>
    <message numerus="yes">
        <source>No attack in %n turn(s)</source>
        <translation>
            <numerusform>Kein Angriff in %n Zug</numerusform>
            <numerusform>Kein Angriff in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Let the units seek their enemies, and report the first attack</source>
        <translation>Die Einheiten ihre Gegner suchen lassen und den ersten Angriff melden</translation>
    </message>
    <message>
        <source>How many turns to play; 10 by default</source>
        <translation>Wie viele Züge gespielt werden; standardmäßig 10</translation>
    </message>
    <message>
        <source>Decides where idle units wander; 1 by default</source>
        <translation>Bestimmt, wohin untätige Einheiten wandern; standardmäßig 1</translation>
    </message>
    <message>
        <source>Reached first by</source>
        <translation>Zuerst erreicht von</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>(several)</source>
        <translation>(mehrere)</translation>
    </message>
    <message>
        <source>(nobody)</source>
        <translation>(niemand)</translation>
    </message>
    <message>
        <source>Find the cells that each team reaches first</source>
        <translation>Die Felder finden, die jedes Team zuerst erreicht</translation>
    </message>
    <message>
        <source>Cell=enemies</source>
        <translation>Feld=Gegner</translation>
    </message>
    <message>
        <source>Count the enemies that can move and then hit each cell</source>
        <translation>Die Gegner zählen, die jedes Feld nach einer Bewegung treffen können</translation>
    </message>
    <message>
        <source>Answer for this threatened team only</source>
        <translation>Nur für dieses bedrohte Team antworten</translation>
    </message>
    <message>
        <source>At the step from %1 to %2</source>
        <translation>Beim Schritt von %1 nach %2</translation>
    </message>
    <message>
        <source>Say why a unit cannot move to a cell this turn</source>
        <translation>Erklären, warum eine Einheit ein Feld in diesem Zug nicht erreicht</translation>
    </message>
    <message>
        <source>The cell, as 3,4 or a point&apos;s id</source>
        <translation>Das Feld, als 3,4 oder ID eines Punkts</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>List the zones</source>
        <translation>Die Zonen auflisten</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>Das Ergebnis konnte nicht auf die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>A .hedge file, or a map in another format that Hedgerow reads</source>
        <translation>Eine .hedge-Datei oder eine Karte in einem anderen Format, das Hedgerow liest</translation>
    </message>
    <message>
        <source>Print one JSON object instead of text</source>
        <translation>Ein JSON-Objekt statt Text ausgeben</translation>
    </message>
    <message>
        <source>Overwrite an existing map, mapping or Tiled map</source>
        <translation>Eine vorhandene Karte, Zuordnung oder Tiled-Karte überschreiben</translation>
    </message>
    <message>
        <source>Where the map belongs, if these files are copies; in git, %P</source>
        <translation>Wohin die Karte gehört, falls diese Dateien Kopien sind; in git %P</translation>
    </message>
    <message>
        <source>What the parts of a Tiled or LDtk map mean</source>
        <translation>Was die Teile einer Tiled- oder LDtk-Karte bedeuten</translation>
    </message>
    <message>
        <source>The level of an LDtk project</source>
        <translation>Das Level eines LDtk-Projekts</translation>
    </message>
    <message>
        <source>Put the units that arrive by this turn on the board</source>
        <translation>Die Einheiten aufs Brett setzen, die bis zu diesem Zug eintreffen</translation>
    </message>
    <message>
        <source>Turn a switch on; give it once for each</source>
        <translation>Einen Schalter einschalten; für jeden einmal angeben</translation>
    </message>
    <message>
        <source>there is no switch &quot;%1&quot;</source>
        <translation>es gibt keinen Schalter „%1“</translation>
    </message>
    <message>
        <source>there is no unit &quot;%1&quot;</source>
        <translation>es gibt keine Einheit „%1“</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; is dead.</source>
        <translation>Einheit „%1“ ist tot.</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; arrives in turn %2. Give --turn to include it.</source>
        <translation>Einheit „%1“ trifft in Zug %2 ein. Geben Sie --turn an, um sie einzubeziehen.</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; cannot arrive: its cell is taken.</source>
        <translation>Einheit „%1“ kann nicht eintreffen: Ihr Feld ist besetzt.</translation>
    </message>
    <message>
        <source>Analyses, converts and draws Hedgerow maps.</source>
        <translation>Analysiert, konvertiert und zeichnet Hedgerow-Karten.</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>Mit --help sehen Sie die möglichen Angaben.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht.</translation>
    </message>
    <message>
        <source>there is no team &quot;%1&quot;</source>
        <translation>es gibt kein Team „%1“</translation>
    </message>
    <message>
        <source>--unit must name a living unit that is on the board</source>
        <translation>--unit muss eine lebende Einheit auf dem Brett nennen</translation>
    </message>
    <message>
        <source>Whether attacks need a line of sight; by default as the rules say</source>
        <translation>Ob Angriffe Sichtlinie brauchen; standardmäßig nach den Regeln</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Halb</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
</context>
<context>
    <name>Diagonals</name>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Both sides free</source>
        <translation>Beide Seiten frei</translation>
    </message>
    <message>
        <source>Either side free</source>
        <translation>Eine Seite frei</translation>
    </message>
</context>
<context>
    <name>DocumentTr</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht.</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of 512 MiB</source>
        <translation>ist größer als die Grenze von 512 MiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding</source>
        <translation>„%1“ ist keine bekannte Kodierung</translation>
    </message>
    <message>
        <source>this line is not valid %1. %2</source>
        <translation>diese Zeile ist kein gültiges %1. %2</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>exists, and is not an earlier output in this format. Write to another file, or delete this one first.</source>
        <translation>ist vorhanden und keine frühere Ausgabe in diesem Format. Schreiben Sie in eine andere Datei oder löschen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>exists already; give --replace to overwrite it</source>
        <translation>gibt es schon; mit --replace wird die Datei überschrieben</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The path does not name a file.</source>
        <translation>Der Pfad bezeichnet keine Datei.</translation>
    </message>
    <message>
        <source>two results would be written to this file</source>
        <translation>zwei Ergebnisse würden in diese Datei geschrieben</translation>
    </message>
    <message>
        <source>is one of the map&apos;s own files; write to another</source>
        <translation>gehört zu den Dateien der Karte; in eine andere schreiben</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Wird zusammengeführt…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Resolve %n merge conflict(s) in the editor&apos;s Problems panel first.</source>
        <translation>
            <numerusform>Lösen Sie zuerst %n Konflikt im Bereich „Probleme“ des Editors.</numerusform>
            <numerusform>Lösen Sie zuerst %n Konflikte im Bereich „Probleme“ des Editors.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: this format omits: %2</source>
        <translation>%1: dieses Format lässt weg: %2</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>Spieldaten</translation>
    </message>
    <message>
        <source>Baked level for the runtime</source>
        <translation>Fertiges Level für die Laufzeitbibliothek</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>Hedgerow map</source>
        <translation>Hedgerow-Karte</translation>
    </message>
    <message>
        <source>Occupancy grid</source>
        <translation>Belegungsraster</translation>
    </message>
    <message>
        <source>Nearest enemies</source>
        <translation>Nächste Gegner</translation>
    </message>
    <message>
        <source>Move ranges</source>
        <translation>Bewegungsreichweiten</translation>
    </message>
    <message>
        <source>Attack cells</source>
        <translation>Angriffsfelder</translation>
    </message>
    <message>
        <source>Threat maps</source>
        <translation>Bedrohungskarten</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>Gehege</translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation>Voronoi</translation>
    </message>
    <message>
        <source>Balance and territory</source>
        <translation>Balance und Gebiet</translation>
    </message>
    <message>
        <source>the name of a picture must end in .png or .svg</source>
        <translation>der Name eines Bilds muss auf .png oder .svg enden</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled-Karte als JSON</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>LDtk level</source>
        <translation>LDtk-Level</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving-AI-Karte</translation>
    </message>
    <message>
        <source>only a project of LDtk has levels to choose from</source>
        <translation>nur ein LDtk-Projekt hat Level zur Auswahl</translation>
    </message>
    <message>
        <source>Hedgerow does not save in this format; use a name that ends in .hedge</source>
        <translation>Hedgerow speichert nicht in diesem Format; verwenden Sie einen Namen mit der Endung .hedge</translation>
    </message>
    <message>
        <source>there is no .hedge file in this folder</source>
        <translation>in diesem Ordner ist keine .hedge-Datei</translation>
    </message>
    <message>
        <source>the target of this link does not exist</source>
        <translation>das Ziel dieser Verknüpfung existiert nicht</translation>
    </message>
    <message>
        <source>a map with this extension is read only when it is named</source>
        <translation>eine Karte mit dieser Endung wird nur gelesen, wenn sie ausdrücklich angegeben ist</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>ist versteckt</translation>
    </message>
    <message>
        <source>without --mapping, only .hedge files are read</source>
        <translation>ohne --mapping werden nur .hedge-Dateien gelesen</translation>
    </message>
    <message>
        <source>cannot be read: its path is not valid UTF-8; rename it</source>
        <translation>kann nicht gelesen werden: der Pfad ist kein gültiges UTF-8; benennen Sie die Datei um</translation>
    </message>
    <message>
        <source>cannot be read: it is not a regular file</source>
        <translation>kann nicht gelesen werden: keine reguläre Datei</translation>
    </message>
    <message>
        <source>%1: skipped: %2</source>
        <translation>%1: übersprungen: %2</translation>
    </message>
    <message>
        <source>%1: the first row counts up, and is read as a header</source>
        <translation>%1: die erste Zeile zählt aufwärts und wird als Kopfzeile gelesen</translation>
    </message>
    <message>
        <source>%1: the first row counts up, but is read as cells</source>
        <translation>%1: die erste Zeile zählt aufwärts, wird aber als Felder gelesen</translation>
    </message>
    <message>
        <source>%1: the first column counts up, and is read as row numbers</source>
        <translation>%1: die erste Spalte zählt aufwärts und wird als Zeilennummern gelesen</translation>
    </message>
    <message>
        <source>%1: the first column counts up, but is read as cells</source>
        <translation>%1: die erste Spalte zählt aufwärts, wird aber als Felder gelesen</translation>
    </message>
    <message>
        <source>Removed unit &quot;%1&quot;: %2</source>
        <translation>Einheit „%1“ entfernt: %2</translation>
    </message>
    <message>
        <source>terrain and heights</source>
        <translation>Gelände und Höhen</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dead unit(s)</source>
        <translation>
            <numerusform>%n tote Einheit</numerusform>
            <numerusform>%n tote Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the type, abilities or properties of %n unit(s)</source>
        <translation>
            <numerusform>Typ, Fähigkeiten oder Eigenschaften von %n Einheit</numerusform>
            <numerusform>Typ, Fähigkeiten oder Eigenschaften von %n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s)</source>
        <translation>
            <numerusform>%n Zaun</numerusform>
            <numerusform>%n Zäune</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Verbindung</numerusform>
            <numerusform>%n Verbindungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the name or properties of %n link(s)</source>
        <translation>
            <numerusform>Name oder Eigenschaften von %n Verbindung</numerusform>
            <numerusform>Name oder Eigenschaften von %n Verbindungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s)</source>
        <translation>
            <numerusform>%n Zone</numerusform>
            <numerusform>%n Zonen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pen name(s)</source>
        <translation>
            <numerusform>%n Gehegename</numerusform>
            <numerusform>%n Gehegenamen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n Schalter</numerusform>
            <numerusform>%n Schalter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the properties of %n cell(s)</source>
        <translation>
            <numerusform>die Eigenschaften von %n Feld</numerusform>
            <numerusform>die Eigenschaften von %n Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>the map&apos;s properties</source>
        <translation>die Eigenschaften der Karte</translation>
    </message>
    <message>
        <source>the outline and geographic coordinates</source>
        <translation>Umriss und geografische Koordinaten</translation>
    </message>
    <message>
        <source>the art</source>
        <translation>die Grafik</translation>
    </message>
    <message numerus="yes">
        <source>%n reference image(s)</source>
        <translation>
            <numerusform>%n Vorlagenbild</numerusform>
            <numerusform>%n Vorlagenbilder</numerusform>
        </translation>
    </message>
    <message>
        <source>check settings, expectations and waivers</source>
        <translation>Prüfeinstellungen, Erwartungen und Ausnahmen</translation>
    </message>
    <message>
        <source>no place is left to import (%1).</source>
        <translation>es bleibt kein Ort zum Importieren (%1).</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
    <message>
        <source>Use Ruleset</source>
        <translation>Regelwerk verwenden</translation>
    </message>
    <message>
        <source>Reload Ruleset</source>
        <translation>Regelwerk neu laden</translation>
    </message>
    <message>
        <source>Save to the Ruleset</source>
        <translation>Im Regelwerk speichern</translation>
    </message>
</context>
<context>
    <name>EditorTr</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Open maps</source>
        <translation>Offene Karten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Painting stays within the selection. Esc clears it.</source>
        <translation>Gemalt wird nur in der Auswahl. Esc hebt sie auf.</translation>
    </message>
    <message>
        <source>Best off</source>
        <translation>Im Vorteil</translation>
    </message>
    <message>
        <source>Worst off</source>
        <translation>Im Nachteil</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Place units to compare their teams.</source>
        <translation>Setzen Sie Einheiten, um ihre Teams zu vergleichen.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Fläche %1</translation>
    </message>
    <message>
        <source>perimeter %1</source>
        <translation>Umfang %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>inside enclosure %1</source>
        <translation>in Gehege %1</translation>
    </message>
    <message>
        <source>Edit Pen</source>
        <translation>Gehege bearbeiten</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Gehege</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>Den Namen entfernen</translation>
    </message>
    <message>
        <source>Remove Pen Name</source>
        <translation>Gehegenamen entfernen</translation>
    </message>
    <message>
        <source>Anchor the Name Here</source>
        <translation>Namen hier verankern</translation>
    </message>
    <message>
        <source>Open ground at %1</source>
        <translation>Offenes Gelände bei %1</translation>
    </message>
    <message>
        <source>A name here goes to the pen that closes around this cell.</source>
        <translation>Ein Name hier gilt für das Gehege, das sich um dieses Feld schließt.</translation>
    </message>
    <message>
        <source>Enclosure %1</source>
        <translation>Gehege %1</translation>
    </message>
    <message>
        <source>Merged with</source>
        <translation>Vereint mit</translation>
    </message>
    <message>
        <source>Name Pen</source>
        <translation>Gehege benennen</translation>
    </message>
    <message>
        <source>Click inside a pen, then type its name. The inspector also shows what it holds.</source>
        <translation>In ein Gehege klicken und den Namen eingeben. Der Inspektor zeigt auch den Inhalt.</translation>
    </message>
    <message>
        <source>Edit Zone</source>
        <translation>Zone bearbeiten</translation>
    </message>
    <message>
        <source>Zone of %1</source>
        <translation>Zone: %1</translation>
    </message>
    <message>
        <source>Delete the Zone</source>
        <translation>Die Zone löschen</translation>
    </message>
    <message>
        <source>Delete Zone</source>
        <translation>Zone löschen</translation>
    </message>
    <message>
        <source>Zone Brush</source>
        <translation>Zonenpinsel</translation>
    </message>
    <message>
        <source>Drag to add cells to the zone. Ctrl: take them out. Right-click: pick a zone.</source>
        <translation>Ziehen fügt der Zone Felder hinzu. Strg: entfernen. Rechtsklick: Zone wählen.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>New Zone</source>
        <translation>Neue Zone</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>Zone hinzufügen</translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation>Zone malen</translation>
    </message>
    <message>
        <source>Add Tileset…</source>
        <translation>Kachelsatz hinzufügen…</translation>
    </message>
    <message>
        <source>Add Tile Layer</source>
        <translation>Kachelebene hinzufügen</translation>
    </message>
    <message>
        <source>Add Image Layer…</source>
        <translation>Bildebene hinzufügen…</translation>
    </message>
    <message>
        <source>Add Reference Image…</source>
        <translation>Vorlagenbild hinzufügen…</translation>
    </message>
    <message>
        <source>Find Missing Images…</source>
        <translation>Fehlende Bilder suchen…</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>Es fehlt kein Bild.</translation>
    </message>
    <message>
        <source>Edit Layer</source>
        <translation>Ebene bearbeiten</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Choose a Sheet of Tiles, or an Image for Each Tile</source>
        <translation>Ein Kachelblatt oder ein Bild je Kachel wählen</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Offset x</source>
        <translation>Versatz x</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>Versatz y</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Edit Tiles</source>
        <translation>Kacheln bearbeiten</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 Kacheln</translation>
    </message>
    <message>
        <source>Implies terrain</source>
        <translation>Setzt Gelände</translation>
    </message>
    <message>
        <source>Draws terrain</source>
        <translation>Zeichnet Gelände</translation>
    </message>
    <message>
        <source>Pick one tile, or a block of 3×3, 4×4 or 5×3 for automatic edges.</source>
        <translation>Wählen Sie eine Kachel oder für automatische Ränder einen Block von 3×3, 4×4 oder 5×3.</translation>
    </message>
    <message>
        <source>Sprite of</source>
        <translation>Sprite von</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A cell, in pixels of the art</source>
        <translation>Ein Feld, in Pixeln der Grafik</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Layer list</source>
        <translation>Ebenenliste</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Show in the inspector</source>
        <translation>Im Inspektor zeigen</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Ebene entfernen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Tile sheet</source>
        <translation>Kachelblatt</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>Zufallsmischung</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Tile &amp;width</source>
        <translation>Kachel&amp;breite</translation>
    </message>
    <message>
        <source>Tile &amp;height</source>
        <translation>Kachel&amp;höhe</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Abstand</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Right-click: pick.</source>
        <translation>Ziehen malt. Umschalt: Linie. Rechtsklick: aufnehmen.</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to erase things of the kind that the stroke starts on.</source>
        <translation>Ziehen löscht Dinge der Art, auf der der Strich beginnt.</translation>
    </message>
    <message>
        <source>What Is There</source>
        <translation>Was da ist</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Fences and Links</source>
        <translation>Zäune und Verbindungen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>This also %1. You can undo it.</source>
        <translation>Weitere Folgen: %1. Sie können das rückgängig machen.</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Click an edge or drag along edges. Shift: straight. Ctrl: rectangle. X: reverse.</source>
        <translation>Kante anklicken oder an Kanten ziehen. Umschalt: gerade. Strg: Rechteck. X: umkehren.</translation>
    </message>
    <message>
        <source>Reverse the facing (X)</source>
        <translation>Richtung umkehren (X)</translation>
    </message>
    <message>
        <source>Place Fences</source>
        <translation>Zäune setzen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill up to fences, steps and other terrain. Right-click: pick.</source>
        <translation>Klicken füllt bis zu Zäunen, Stufen und anderem Gelände. Rechtsklick: aufnehmen.</translation>
    </message>
    <message>
        <source>The current layer is locked, hidden or not a tile layer.</source>
        <translation>Die aktuelle Ebene ist gesperrt, verborgen oder keine Kachelebene.</translation>
    </message>
    <message>
        <source>Add a tileset to paint tiles.</source>
        <translation>Fügen Sie einen Kachelsatz hinzu, um Kacheln zu malen.</translation>
    </message>
    <message>
        <source>Height Brush</source>
        <translation>Höhenpinsel</translation>
    </message>
    <message>
        <source>Drag to shape the ground. Ctrl: the other way. Right-click: pick.</source>
        <translation>Ziehen formt den Boden. Strg: Gegenrichtung. Rechtsklick: aufnehmen.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Change Heights</source>
        <translation>Höhen ändern</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>Zäune</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>sperrt</translation>
    </message>
    <message>
        <source>one way</source>
        <translation>Einbahn</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>beidseitig</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>Ctrl-click several terrains to paint a random mix.</source>
        <translation>Mit Strg mehrere Gelände anklicken, um eine Zufallsmischung zu malen.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Drag to paint a shape. Shift: a square or circle.</source>
        <translation>Ziehen malt eine Form. Umschalt: Quadrat oder Kreis.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Paint Shape</source>
        <translation>Form malen</translation>
    </message>
    <message>
        <source>Unit Brush</source>
        <translation>Einheitenpinsel</translation>
    </message>
    <message>
        <source>Drag to place the chosen team&apos;s units. Right-click: pick.</source>
        <translation>Ziehen setzt Einheiten des gewählten Teams. Rechtsklick: aufnehmen.</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>Einheitentyp</translation>
    </message>
    <message>
        <source>This map has no teams. Add one in the palette.</source>
        <translation>Diese Karte hat keine Teams. Fügen Sie in der Palette eines hinzu.</translation>
    </message>
    <message>
        <source>Place Units</source>
        <translation>Einheiten setzen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rectangle Select</source>
        <translation>Rechteckauswahl</translation>
    </message>
    <message>
        <source>Drag to select cells, or to move them. Shift: add. Ctrl: subtract.</source>
        <translation>Ziehen wählt Felder aus oder bewegt sie. Umschalt: hinzufügen. Strg: abziehen.</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Click to select like cells. Shift: add. Ctrl: subtract.</source>
        <translation>Klicken wählt gleiche Felder aus. Umschalt: hinzufügen. Strg: abziehen.</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>This also %1.
You can undo it.</source>
        <translation>Weitere Folgen: %1.
Sie können das rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>removes %n object(s)</source>
        <translation>
            <numerusform>entfernt %n Objekt</numerusform>
            <numerusform>entfernt %n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Resize Map…</source>
        <translation>Karten&amp;größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Auf Auswahl &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Objektauswahl</translation>
    </message>
    <message>
        <source>Click or box to select, drag to move. Shift: add. Ctrl: subtract. X: reverse fences.</source>
        <translation>Klick oder Rahmen wählt, Ziehen bewegt. Umschalt: dazu. Strg: abziehen. X: Zäune umkehren.</translation>
    </message>
    <message>
        <source>Reverse Fences</source>
        <translation>Zäune umkehren</translation>
    </message>
    <message>
        <source>There is no room for that here.</source>
        <translation>Dafür ist hier kein Platz.</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Fence the &amp;Selection</source>
        <translation>Auswahl ein&amp;zäunen</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Click to place. X, Y: flip. Z: turn. Right-drag: capture. Esc: stop.</source>
        <translation>Klicken setzt. X, Y: spiegeln. Z: drehen. Rechts ziehen: aufnehmen. Esc: beenden.</translation>
    </message>
    <message>
        <source>Drag with the right button to capture a stamp.</source>
        <translation>Mit der rechten Taste ziehen, um einen Stempel aufzunehmen.</translation>
    </message>
    <message>
        <source>With units and points</source>
        <translation>Mit Einheiten und Punkten</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>This does not fit a board with other cells.</source>
        <translation>Das passt nicht auf ein Brett mit anderen Feldern.</translation>
    </message>
    <message>
        <source>No Symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>Beide Achsen spiegeln</translation>
    </message>
    <message>
        <source>Repeat Turned by 180°</source>
        <translation>Um 180° gedreht</translation>
    </message>
    <message>
        <source>Repeat Turned by 90°</source>
        <translation>Um 90° gedreht</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and no longer opens.</source>
        <translation>%1 wurde von einem anderen Programm geändert und lässt sich nicht mehr öffnen.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have unsaved work in it.</source>
        <translation>%1 wurde von einem anderen Programm geändert, und Sie haben darin ungespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Datei geändert</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>%1 is no longer on disk.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk.</source>
        <translation>%1 hat sich geändert und wurde neu geladen.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>Bei &amp;jedem Speichern exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Enthalten</translation>
    </message>
    <message>
        <source>&amp;Longer side, in pixels</source>
        <translation>&amp;Längere Seite in Pixeln</translation>
    </message>
    <message>
        <source>The picture shows the overlays that are on.</source>
        <translation>Das Bild zeigt die eingeschalteten Überlagerungen.</translation>
    </message>
    <message>
        <source>This format omits: %1.</source>
        <translation>Dieses Format lässt weg: %1.</translation>
    </message>
    <message>
        <source>All maps (%1)</source>
        <translation>Alle Karten (%1)</translation>
    </message>
    <message>
        <source>Open Map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>&amp;Neue Karte…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>Hedgerow map (*.hedge)</source>
        <translation>Hedgerow-Karte (*.hedge)</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>%1 ist in einem anderen Tab geöffnet. Schließen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The map is not saved. Save As can put it somewhere else.</source>
        <translation>Die Karte ist nicht gespeichert. Mit „Speichern unter“ kann sie an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>Re&amp;geln</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>B&amp;rett</translation>
    </message>
    <message>
        <source>Square cells</source>
        <translation>Quadratische Felder</translation>
    </message>
    <message>
        <source>Hex cells</source>
        <translation>Sechseckfelder</translation>
    </message>
    <message>
        <source>Voronoi cells around points</source>
        <translation>Voronoi-Zellen um Punkte</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Anordnung</translation>
    </message>
    <message>
        <source>Pointy top, odd rows shifted</source>
        <translation>Spitze oben, ungerade Zeilen versetzt</translation>
    </message>
    <message>
        <source>Pointy top, even rows shifted</source>
        <translation>Spitze oben, gerade Zeilen versetzt</translation>
    </message>
    <message>
        <source>Flat top, odd columns shifted</source>
        <translation>Kante oben, ungerade Spalten versetzt</translation>
    </message>
    <message>
        <source>Flat top, even columns shifted</source>
        <translation>Kante oben, gerade Spalten versetzt</translation>
    </message>
    <message>
        <source>Hedgerow ended with unsaved work in:</source>
        <translation>Hedgerow wurde mit ungespeicherter Arbeit beendet in:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>No recovery copy was made. %1</source>
        <translation>Es wurde keine Sicherungskopie erstellt. %1</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Basic terrains, fences and teams, and no unit types.</source>
        <translation>Grundlegende Gelände, Zäune und Teams, ohne Einheitentypen.</translation>
    </message>
    <message>
        <source>Diamond tactics</source>
        <translation>Rautentaktik</translation>
    </message>
    <message>
        <source>Four-way moves and diamond-shaped attacks, with forts, archers, fliers and a boss.</source>
        <translation>Bewegung in vier Richtungen und rautenförmige Angriffe, mit Festungen, Bogenschützen, Fliegern und einem Boss.</translation>
    </message>
    <message>
        <source>Hex wargame</source>
        <translation>Hex-Kriegsspiel</translation>
    </message>
    <message>
        <source>Zones of control, terrain defense, rivers along the edges, armour and artillery.</source>
        <translation>Kontrollzonen, Geländeverteidigung, Flüsse entlang der Kanten, Panzer und Artillerie.</translation>
    </message>
    <message>
        <source>Squad with cover</source>
        <translation>Trupp mit Deckung</translation>
    </message>
    <message>
        <source>Eight-way moves, line of sight, half and full cover, and ranged weapons.</source>
        <translation>Bewegung in acht Richtungen, Sichtlinien, halbe und volle Deckung sowie Fernwaffen.</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Bauernhof</translation>
    </message>
    <message>
        <source>Pens, hedges and gates, with livestock and predators.</source>
        <translation>Gehege, Hecken und Tore, mit Vieh und Raubtieren.</translation>
    </message>
    <message>
        <source>Places and outlines (%1)</source>
        <translation>Orte und Umrisse (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>There is no text to import.</source>
        <translation>Es gibt keinen Text zum Importieren.</translation>
    </message>
    <message>
        <source>Pasted places</source>
        <translation>Eingefügte Orte</translation>
    </message>
    <message>
        <source>&amp;Import Places…</source>
        <translation>Orte &amp;importieren…</translation>
    </message>
    <message>
        <source>Import Places or an Outline</source>
        <translation>Orte oder einen Umriss importieren</translation>
    </message>
    <message>
        <source>Import Places from the Clip&amp;board…</source>
        <translation>Orte aus der Zwischen&amp;ablage importieren…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Choose an Outline</source>
        <translation>Umriss wählen</translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson *.json)</source>
        <translation>GeoJSON (*.geojson *.json)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rejected rows and remarks</source>
        <translation>Abgelehnte Zeilen und Hinweise</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Choose the file&apos;s encoding.</source>
        <translation>Wählen Sie die Kodierung der Datei.</translation>
    </message>
    <message>
        <source>Reading the outline…</source>
        <translation>Umriss wird gelesen…</translation>
    </message>
    <message>
        <source>Choose the latitude and the longitude.</source>
        <translation>Wählen Sie Breiten- und Längengrad.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; Is the Latitude</source>
        <translation>„%1“ ist der Breitengrad</translation>
    </message>
    <message numerus="yes">
        <source>Import Without %n Row(s)</source>
        <translation>
            <numerusform>Ohne %n Zeile importieren</numerusform>
            <numerusform>Ohne %n Zeilen importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The filters of the last import do not apply: they need the column &quot;%1&quot;.</source>
        <translation>Die Filter des letzten Imports gelten nicht: Sie brauchen die Spalte „%1“.</translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation>Vorschau der Karte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Swap the Two</source>
        <translation>Beide tauschen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A later import knows each place by this column.</source>
        <translation>Ein späterer Import erkennt jeden Ort an dieser Spalte.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>decimal mark</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Letter O means</source>
        <translation>Buchstabe O bedeutet</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>As in the last import</source>
        <translation>Wie beim letzten Import</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wo</translation>
    </message>
    <message>
        <source>Has the value</source>
        <translation>Den Wert hat</translation>
    </message>
    <message>
        <source>Separate several values with |.</source>
        <translation>Mehrere Werte mit | trennen.</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Rangfolge nach</translation>
    </message>
    <message>
        <source>Keep the largest</source>
        <translation>Größte behalten</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Least spacing, km</source>
        <translation>Mindestabstand, km</translation>
    </message>
    <message>
        <source>Import into</source>
        <translation>Importieren in</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Eine neue Karte</translation>
    </message>
    <message>
        <source>This map, as markers</source>
        <translation>Diese Karte, als Marker</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>Diese Karte</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Keep the map&apos;s</source>
        <translation>Wert der Karte behalten</translation>
    </message>
    <message>
        <source>Take the list&apos;s</source>
        <translation>Wert der Liste übernehmen</translation>
    </message>
    <message>
        <source>Fields that both the map and the list changed. Until you decide, the map keeps its values.</source>
        <translation>Angaben, die sowohl die Karte als auch die Liste geändert hat. Bis Sie entscheiden, behält die Karte ihre Werte.</translation>
    </message>
    <message>
        <source>Restore deleted places</source>
        <translation>Gelöschte Orte wiederherstellen</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Stereographic</source>
        <translation>Stereografisch</translation>
    </message>
    <message>
        <source>Equirectangular</source>
        <translation>Plattkarte</translation>
    </message>
    <message>
        <source>Mercator</source>
        <translation>Mercator</translation>
    </message>
    <message>
        <source>Equal-area</source>
        <translation>Flächentreu</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Choose GeoJSON…</source>
        <translation>GeoJSON wählen…</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>With none ticked, all make the outline. Type to find one.</source>
        <translation>Ohne Häkchen bilden alle den Umriss. Zum Suchen tippen.</translation>
    </message>
    <message>
        <source>Shape the land with ghost points</source>
        <translation>Land mit Geisterpunkten formen</translation>
    </message>
    <message>
        <source>Link islands by sea</source>
        <translation>Inseln über See verbinden</translation>
    </message>
    <message>
        <source>Show the &amp;terrain</source>
        <translation>&amp;Gelände zeigen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>All levels, each in a tab</source>
        <translation>Alle Level, jedes in einem Tab</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Click a row&apos;s last two columns to change it. With Shift or Ctrl, change several rows.</source>
        <translation>Die letzten beiden Spalten einer Zeile anklicken, um sie zu ändern. Mit Umschalt oder Strg mehrere Zeilen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Everything is kept.</source>
        <translation>Alles bleibt erhalten.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Hedgerow mapping (*.hedgemapping)</source>
        <translation>Hedgerow-Zuordnung (*.hedgemapping)</translation>
    </message>
    <message>
        <source>Load Mapping…</source>
        <translation>Zuordnung laden…</translation>
    </message>
    <message>
        <source>Save Mapping…</source>
        <translation>Zuordnung speichern…</translation>
    </message>
    <message>
        <source>Use a Ruleset…</source>
        <translation>Regelwerk verwenden…</translation>
    </message>
    <message>
        <source>Hedgerow ruleset (*.hedgerules)</source>
        <translation>Hedgerow-Regelwerk (*.hedgerules)</translation>
    </message>
    <message>
        <source>Mapping: %1</source>
        <translation>Zuordnung: %1</translation>
    </message>
    <message>
        <source>Units: %1. Points: %2. Zones: %3. Fences: %4.</source>
        <translation>Einheiten: %1. Punkte: %2. Zonen: %3. Zäune: %4.</translation>
    </message>
    <message>
        <source>The other levels have reports too.</source>
        <translation>Auch die anderen Level haben Berichte.</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>Nach Form</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Team or height</source>
        <translation>Team oder Höhe</translation>
    </message>
    <message>
        <source>Import Occupancy</source>
        <translation>Belegung importieren</translation>
    </message>
    <message>
        <source>Matrices of numbers (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Zahlenmatrizen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A new square map</source>
        <translation>Eine neue Quadratkarte</translation>
    </message>
    <message>
        <source>A new hex map, %1</source>
        <translation>Eine neue Sechseckkarte, %1</translation>
    </message>
    <message>
        <source>The open map, in place of its units</source>
        <translation>Die offene Karte, statt ihrer Einheiten</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Beschriftung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>First row and column</source>
        <translation>Erste Zeile und Spalte</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>%1 by %2 numbers</source>
        <translation>%1 mal %2 Zahlen</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) removed. Undo restores them.</source>
        <translation>
            <numerusform>%n Einheit entfernt. „Rückgängig“ stellt sie wieder her.</numerusform>
            <numerusform>%n Einheiten entfernt. „Rückgängig“ stellt sie wieder her.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Occupancy…</source>
        <translation>Belegung importieren…</translation>
    </message>
    <message>
        <source>property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Edit Cells</source>
        <translation>Felder bearbeiten</translation>
    </message>
    <message>
        <source>Edit Terrain</source>
        <translation>Gelände bearbeiten</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Passierbar</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Built-in fence type</source>
        <translation>Eingebauter Zauntyp</translation>
    </message>
    <message>
        <source>Fence type</source>
        <translation>Zauntyp</translation>
    </message>
    <message>
        <source>Edit Fence Type</source>
        <translation>Zauntyp bearbeiten</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Edit Team</source>
        <translation>Team bearbeiten</translation>
    </message>
    <message>
        <source>Edit Unit Type</source>
        <translation>Einheitentyp bearbeiten</translation>
    </message>
    <message>
        <source>Select a unit, point or fence with the Select Objects tool, or click an entry in the palette.</source>
        <translation>Wählen Sie mit der Objektauswahl eine Einheit, einen Punkt oder Zaun, oder klicken Sie auf einen Eintrag der Palette.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Edit Link</source>
        <translation>Verbindung bearbeiten</translation>
    </message>
    <message>
        <source>Link from %1 to %2</source>
        <translation>Verbindung von %1 nach %2</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Verbindung</numerusform>
            <numerusform>%n Verbindungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap the Ends</source>
        <translation>Enden tauschen</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Edit Map</source>
        <translation>Karte bearbeiten</translation>
    </message>
    <message>
        <source>Hex board, %1 × %2</source>
        <translation>Sechseckbrett, %1 × %2</translation>
    </message>
    <message>
        <source>Square board, %1 × %2</source>
        <translation>Quadratbrett, %1 × %2</translation>
    </message>
    <message>
        <source>Voronoi board</source>
        <translation>Voronoi-Brett</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Objekte suchen</translation>
    </message>
    <message>
        <source>Search names, teams, types and properties</source>
        <translation>Namen, Teams, Typen und Eigenschaften durchsuchen</translation>
    </message>
    <message>
        <source>Object list</source>
        <translation>Objektliste</translation>
    </message>
    <message>
        <source>Edit Point</source>
        <translation>Punkt bearbeiten</translation>
    </message>
    <message>
        <source>Edit Unit</source>
        <translation>Einheit bearbeiten</translation>
    </message>
    <message>
        <source>Unit at %1</source>
        <translation>Einheit bei %1</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Edit Fence</source>
        <translation>Zaun bearbeiten</translation>
    </message>
    <message>
        <source>Fence from %1 to %2</source>
        <translation>Zaun von %1 nach %2</translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s)</source>
        <translation>
            <numerusform>%n Zaun</numerusform>
            <numerusform>%n Zäune</numerusform>
        </translation>
    </message>
    <message>
        <source>Reverse the Facing</source>
        <translation>Richtung umkehren</translation>
    </message>
    <message>
        <source>Ruleset</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Save to the Ruleset</source>
        <translation>Im Regelwerk speichern</translation>
    </message>
    <message>
        <source>Go Back to the Ruleset</source>
        <translation>Zurück zum Regelwerk</translation>
    </message>
    <message>
        <source>Move the Tables to a Ruleset…</source>
        <translation>Tabellen in Regelwerk auslagern…</translation>
    </message>
    <message>
        <source>Shared through %1. A change stays in this map until you save it there.</source>
        <translation>Geteilt über %1. Eine Änderung bleibt in dieser Karte, bis Sie sie dort speichern.</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>Nicht mehr teilen</translation>
    </message>
    <message>
        <source>This map differs here from %1.</source>
        <translation>Diese Karte weicht hier von %1 ab.</translation>
    </message>
    <message>
        <source>Edit Switch</source>
        <translation>Schalter bearbeiten</translation>
    </message>
    <message>
        <source>Switch at %1</source>
        <translation>Schalter bei %1</translation>
    </message>
    <message>
        <source>Show as on</source>
        <translation>Eingeschaltet zeigen</translation>
    </message>
    <message>
        <source>It opens no door yet. Click a fence with the Switch and Door tool.</source>
        <translation>Er öffnet noch keine Tür. Klicken Sie mit dem Werkzeug „Schalter und Tür“ auf einen Zaun.</translation>
    </message>
    <message>
        <source>Doors that it opens: %1</source>
        <translation>Türen, die er öffnet: %1</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search Actions</source>
        <translation>Aktionen suchen</translation>
    </message>
    <message>
        <source>&amp;Search Actions…</source>
        <translation>Aktionen &amp;suchen…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>A new language shows at the next start.
German and Japanese are model-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.
Deutsch und Japanisch sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Reopen the last maps at start</source>
        <translation>Beim Start die letzten Karten öffnen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>About Hedgerow</source>
        <translation>Über Hedgerow</translation>
    </message>
    <message>
        <source>A level editor that shows how a level plays.</source>
        <translation>Ein Level-Editor, der zeigt, wie sich ein Level spielt.</translation>
    </message>
    <message>
        <source>&amp;About Hedgerow</source>
        <translation>Über &amp;Hedgerow</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>This key was taken from &quot;%1&quot;.</source>
        <translation>Diese Taste gehörte bisher zu „%1“.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Play Gravity Puzzle</source>
        <translation>Schwerkraft-Puzzle spielen</translation>
    </message>
    <message>
        <source>Click a group of one colour to clear it. Right-click: take it back. The map is not changed.</source>
        <translation>Klicken entfernt eine Farbgruppe. Rechtsklick: zurück. Die Karte bleibt unverändert.</translation>
    </message>
    <message>
        <source>Click limit</source>
        <translation>Klicklimit</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>cleared!</source>
        <translation>geschafft!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>%n Stein übrig</numerusform>
            <numerusform>%n Steine übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>out of clicks with %n piece(s) left</source>
        <translation>
            <numerusform>keine Klicks mehr, %n Stein übrig</numerusform>
            <numerusform>keine Klicks mehr, %n Steine übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Clicks: %1 of %2, %3</source>
        <translation>Klicks: %1 von %2, %3</translation>
    </message>
    <message>
        <source>Drag round an area, or click its corners and then the first or the last again. Right-click: take a corner back.</source>
        <translation>Eine Fläche umfahren, oder Ecken und dann die erste oder letzte anklicken. Rechtsklick: Ecke zurück.</translation>
    </message>
    <message>
        <source>Add Land</source>
        <translation>Land hinzufügen</translation>
    </message>
    <message>
        <source>Cut Sea</source>
        <translation>Meer ausschneiden</translation>
    </message>
    <message>
        <source>From GeoJSON…</source>
        <translation>Aus GeoJSON…</translation>
    </message>
    <message>
        <source>Draw Outline</source>
        <translation>Umriss zeichnen</translation>
    </message>
    <message>
        <source>Owner Brush</source>
        <translation>Besitzpinsel</translation>
    </message>
    <message>
        <source>Drag to give cells to the chosen team. Ctrl: to nobody. Right-click: pick.</source>
        <translation>Ziehen gibt Felder dem gewählten Team. Strg: niemandem. Rechtsklick: aufnehmen.</translation>
    </message>
    <message>
        <source>Paint Owner</source>
        <translation>Besitz malen</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one to move it.</source>
        <translation>Klicken fügt einen Punkt hinzu, Ziehen bewegt ihn.</translation>
    </message>
    <message>
        <source>Ghost (takes area but makes no cell)</source>
        <translation>Geist (belegt Fläche, bildet keine Zelle)</translation>
    </message>
    <message>
        <source>Snap to cells</source>
        <translation>An Feldern ausrichten</translation>
    </message>
    <message>
        <source>Scatter Points</source>
        <translation>Punkte streuen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Relax Points</source>
        <translation>Punkte ausgleichen</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n point(s).</source>
        <translation>
            <numerusform>%n Punkt verschoben.</numerusform>
            <numerusform>%n Punkte verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Link Islands</source>
        <translation>Inseln verbinden</translation>
    </message>
    <message>
        <source>All land is joined already.</source>
        <translation>Alles Land ist schon verbunden.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n sea link(s).</source>
        <translation>
            <numerusform>%n Seeweg hinzugefügt.</numerusform>
            <numerusform>%n Seewege hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Scatter Points…</source>
        <translation>Punkte &amp;streuen…</translation>
    </message>
    <message>
        <source>Re&amp;lax Points</source>
        <translation>Punkte &amp;ausgleichen</translation>
    </message>
    <message>
        <source>Link &amp;Islands by Sea</source>
        <translation>&amp;Inseln über See verbinden</translation>
    </message>
    <message>
        <source>Remove the &amp;Outline</source>
        <translation>&amp;Umriss entfernen</translation>
    </message>
    <message>
        <source>Remove Outline</source>
        <translation>Umriss entfernen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>&amp;Least spacing</source>
        <translation>&amp;Mindestabstand</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>&amp;Replace the points that are not pinned or ghosts</source>
        <translation>Punkte &amp;ersetzen, außer fixierten und Geistern</translation>
    </message>
    <message>
        <source>Replace points</source>
        <translation>Punkte ersetzen</translation>
    </message>
    <message>
        <source>Whether they fit</source>
        <translation>Ob sie passen</translation>
    </message>
    <message>
        <source>They fit.</source>
        <translation>Sie passen.</translation>
    </message>
    <message>
        <source>List of changes</source>
        <translation>Liste der Änderungen</translation>
    </message>
    <message>
        <source>Show old version</source>
        <translation>Alte Fassung zeigen</translation>
    </message>
    <message>
        <source>Effects and changes</source>
        <translation>Folgen und Änderungen</translation>
    </message>
    <message>
        <source>Effects on play</source>
        <translation>Folgen für das Spiel</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Folge</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) since %1</source>
        <translation>
            <numerusform>%n Änderung gegenüber: %1</numerusform>
            <numerusform>%n Änderungen gegenüber: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Co&amp;mpare With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Compare with Sa&amp;ved</source>
        <translation>Mit &amp;gespeicherter Fassung vergleichen</translation>
    </message>
    <message>
        <source>the last save</source>
        <translation>letzte Speicherung</translation>
    </message>
    <message>
        <source>A unit reaches a cell</source>
        <translation>Eine Einheit erreicht ein Feld</translation>
    </message>
    <message>
        <source>A unit cannot reach a cell</source>
        <translation>Eine Einheit erreicht ein Feld nicht</translation>
    </message>
    <message>
        <source>A unit reaches a cell with no dead end</source>
        <translation>Eine Einheit erreicht ein Feld ohne Sackgasse</translation>
    </message>
    <message>
        <source>A cell is enclosed</source>
        <translation>Ein Feld ist umschlossen</translation>
    </message>
    <message>
        <source>A unit cannot leave its pen</source>
        <translation>Eine Einheit kann ihr Gehege nicht verlassen</translation>
    </message>
    <message>
        <source>First contact is not too soon</source>
        <translation>Der Erstkontakt kommt nicht zu früh</translation>
    </message>
    <message>
        <source>A unit is not attacked too soon</source>
        <translation>Eine Einheit wird nicht zu früh angegriffen</translation>
    </message>
    <message>
        <source>A team is not attacked too soon</source>
        <translation>Ein Team wird nicht zu früh angegriffen</translation>
    </message>
    <message>
        <source>A team wins a share of battles</source>
        <translation>Ein Team gewinnt einen Anteil der Schlachten</translation>
    </message>
    <message>
        <source>Add Expectation</source>
        <translation>Erwartung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Expect</source>
        <translation>&amp;Erwartung</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>E&amp;inheit</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>&amp;Team</translation>
    </message>
    <message>
        <source>&amp;Cell or point</source>
        <translation>&amp;Feld oder Punkt</translation>
    </message>
    <message>
        <source>At &amp;least, %</source>
        <translation>&amp;Mindestens, %</translation>
    </message>
    <message>
        <source>At &amp;most, %</source>
        <translation>Hö&amp;chstens, %</translation>
    </message>
    <message>
        <source>&amp;Within turns</source>
        <translation>&amp;Höchstens Züge</translation>
    </message>
    <message>
        <source>Not &amp;before turn</source>
        <translation>Nicht &amp;vor Zug</translation>
    </message>
    <message>
        <source>Enemies are &amp;obstacles</source>
        <translation>&amp;Gegner sind Hindernisse</translation>
    </message>
    <message>
        <source>This map has no team &quot;%1&quot;.</source>
        <translation>Diese Karte hat kein Team „%1“.</translation>
    </message>
    <message>
        <source>This map has no cell, point or unit &quot;%1&quot;.</source>
        <translation>Diese Karte hat kein Feld, keinen Punkt und keine Einheit „%1“.</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>Das Feld ist nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>The least percentage is above the greatest.</source>
        <translation>Der kleinste Prozentsatz liegt über dem größten.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Expected: %1.</source>
        <translation>Erwartet: %1.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the chosen row with its location, or else all rows</source>
        <translation>Die gewählte Zeile mit ihrer Position kopieren, sonst alle Zeilen</translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1; die ersten %2 sind aufgelistet</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Read-On&amp;ly</source>
        <translation>Schreibge&amp;schützt</translation>
    </message>
    <message>
        <source>This map is read-only. The File menu unlocks it.</source>
        <translation>Diese Karte ist schreibgeschützt. Das Menü „Datei“ entsperrt sie.</translation>
    </message>
    <message>
        <source>List of problems</source>
        <translation>Liste der Probleme</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>Unsere behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Ihre übernehmen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Expect…</source>
        <translation>Erwarten…</translation>
    </message>
    <message>
        <source>Checks…</source>
        <translation>Prüfungen…</translation>
    </message>
    <message>
        <source>Also list waivers, and the expectations that hold</source>
        <translation>Auch Ausnahmen und erfüllte Erwartungen auflisten</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Unused waiver</source>
        <translation>Ungenutzte Ausnahme</translation>
    </message>
    <message>
        <source>This map leaves no way to do that.</source>
        <translation>Auf dieser Karte ist das nicht möglich.</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Add E&amp;xpectation…</source>
        <translation>&amp;Erwartung hinzufügen…</translation>
    </message>
    <message>
        <source>C&amp;hecks…</source>
        <translation>&amp;Prüfungen…</translation>
    </message>
    <message>
        <source>Copied a picture of the view.</source>
        <translation>Ein Bild der Ansicht wurde kopiert.</translation>
    </message>
    <message>
        <source>Copy &amp;Location</source>
        <translation>&amp;Position kopieren</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Checks for This Map</source>
        <translation>Prüfungen für diese Karte</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Change Checks</source>
        <translation>Prüfungen ändern</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Grund</translation>
    </message>
    <message>
        <source>Why this is as it should be (required)</source>
        <translation>Warum das so richtig ist (Pflichtangabe)</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Nur dieses</translation>
    </message>
    <message>
        <source>All of its kind</source>
        <translation>Alle dieser Art</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Run or cancel battles</source>
        <translation>Schlachten starten oder abbrechen</translation>
    </message>
    <message>
        <source>Battles played</source>
        <translation>Ausgetragene Schlachten</translation>
    </message>
    <message>
        <source>Battle summary</source>
        <translation>Zusammenfassung der Schlachten</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Battle to replay</source>
        <translation>Abzuspielende Schlacht</translation>
    </message>
    <message>
        <source>The players are simple: each unit walks to the nearest enemy and attacks. None seeks cover, retreats or looks for a switch. Use the rates to compare versions of a map, not to predict people.</source>
        <translation>Die Spieler sind einfach: Jede Einheit geht zum nächsten Gegner und greift an. Keine sucht Deckung, zieht sich zurück oder sucht einen Schalter. Die Quoten dienen dem Vergleich von Fassungen einer Karte und sagen menschliches Spiel nicht voraus.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Zuglimit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A battle needs units of two teams that are not allies.</source>
        <translation>Eine Schlacht braucht Einheiten zweier Teams, die nicht verbündet sind.</translation>
    </message>
    <message>
        <source>Battles played from the start: %1.</source>
        <translation>Von Anfang an ausgetragene Schlachten: %1.</translation>
    </message>
    <message>
        <source>Switches already on: %1.</source>
        <translation>Bereits eingeschaltete Schalter: %1.</translation>
    </message>
    <message>
        <source>A draw is undecided after turn %1.</source>
        <translation>Unentschieden heißt: nach Zug %1 ohne Sieger.</translation>
    </message>
    <message>
        <source>The map or its switches changed. Run the battles again.</source>
        <translation>Die Karte oder ihre Schalter wurden geändert. Starten Sie die Schlachten erneut.</translation>
    </message>
    <message>
        <source>Run Battles</source>
        <translation>Schlachten starten</translation>
    </message>
    <message>
        <source>Show where units die</source>
        <translation>Zeigen, wo Einheiten fallen</translation>
    </message>
    <message>
        <source>Replay Battle</source>
        <translation>Schlacht abspielen</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>%1 hostile, %2 friendly</source>
        <translation>%1 feindlich, %2 verbündet</translation>
    </message>
    <message>
        <source>Area Effect</source>
        <translation>Flächeneffekt</translation>
    </message>
    <message>
        <source>Gold cells are best. Click a unit to aim as it, or the ground to aim anywhere for the chosen team.</source>
        <translation>Goldene Felder sind am besten. Einheit anklicken, um als sie zu zielen, oder den Boden für das gewählte Team.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>%1 can catch no enemy</source>
        <translation>%1 erwischt keinen Gegner</translation>
    </message>
    <message>
        <source>Best for %1: %2</source>
        <translation>Am besten für %1: %2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Shows the units that have arrived by this turn. Nobody moves.</source>
        <translation>Zeigt die Einheiten, die bis zu diesem Zug eingetroffen sind. Niemand bewegt sich.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Shows the map with this switch on and its doors open</source>
        <translation>Zeigt die Karte mit diesem Schalter eingeschaltet und seinen Türen offen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Click a cell to see where the selected unit can get stuck on its way there.</source>
        <translation>Klicken Sie auf ein Feld, um zu sehen, wo die gewählte Einheit auf dem Weg dorthin festsitzen kann.</translation>
    </message>
    <message>
        <source>Drag from cell to cell. Click a link to edit it. Right-click: remove.</source>
        <translation>Von Feld zu Feld ziehen. Klicken bearbeitet eine Verbindung. Rechtsklick: entfernen.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einbahn</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>Kein Weg</translation>
    </message>
    <message numerus="yes">
        <source>Cost %1, %n turn(s)</source>
        <translation>
            <numerusform>Kosten %1, %n Zug</numerusform>
            <numerusform>Kosten %1, %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost %1, but part of it is too long for one turn</source>
        <translation>Kosten %1, aber ein Teil ist zu lang für einen Zug</translation>
    </message>
    <message>
        <source>%1 (default abilities)</source>
        <translation>%1 (Standardfähigkeiten)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Drag, or click two cells. It moves as the unit that it starts on, or else the selected one.</source>
        <translation>Ziehen oder zwei Felder anklicken. Gemessen wird für die Einheit am Start, sonst für die ausgewählte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no cost. Type a number from %2 to %3, or x for impassable.</source>
        <translation>„%1“ ist kein Kostenwert. Geben Sie eine Zahl von %2 bis %3 ein, oder x für unpassierbar.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Edit Movement Cost</source>
        <translation>Bewegungskosten bearbeiten</translation>
    </message>
    <message>
        <source>Costs by unit type and terrain</source>
        <translation>Kosten nach Einheitentyp und Gelände</translation>
    </message>
    <message>
        <source>Type a cost, or x for impassable. Grey costs follow the default; Delete restores it.</source>
        <translation>Geben Sie Kosten ein, oder x für unpassierbar. Graue Kosten folgen dem Standard; Entf stellt ihn wieder her.</translation>
    </message>
    <message>
        <source>Movement Costs</source>
        <translation>Bewegungskosten</translation>
    </message>
    <message>
        <source>Turn %1. No attack yet.</source>
        <translation>Zug %1. Noch kein Angriff.</translation>
    </message>
    <message>
        <source>Turn %1. A unit can attack from the start.</source>
        <translation>Zug %1. Eine Einheit kann von Anfang an angreifen.</translation>
    </message>
    <message>
        <source>Turn %1. First attack in turn %2.</source>
        <translation>Zug %1. Erster Angriff in Zug %2.</translation>
    </message>
    <message>
        <source>Turn %1 of %2.</source>
        <translation>Zug %1 von %2.</translation>
    </message>
    <message>
        <source>A draw after turn %1.</source>
        <translation>Unentschieden nach Zug %1.</translation>
    </message>
    <message>
        <source>Won by %1 in turn %2.</source>
        <translation>Sieg für %1 in Zug %2.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Plays on a copy. Enter: play or pause. Full stop: step. Esc: reset.</source>
        <translation>Spielt auf einer Kopie. Eingabe: Start oder Pause. Punkt: Schritt. Esc: zurücksetzen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Battle %1:</source>
        <translation>Schlacht %1:</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Switch and Door</source>
        <translation>Schalter und Tür</translation>
    </message>
    <message>
        <source>Click a cell for a switch, then a fence to make it a door. Drag: move. Right-click: remove.</source>
        <translation>Klick auf ein Feld setzt einen Schalter, danach macht ein Klick einen Zaun zur Tür. Ziehen: verschieben. Rechtsklick: entfernen.</translation>
    </message>
    <message>
        <source>Move Switch</source>
        <translation>Schalter verschieben</translation>
    </message>
    <message>
        <source>Add Switch</source>
        <translation>Schalter hinzufügen</translation>
    </message>
    <message>
        <source>Remove Switch</source>
        <translation>Schalter entfernen</translation>
    </message>
    <message>
        <source>First click a switch, or a cell to add one.</source>
        <translation>Klicken Sie zuerst auf einen Schalter oder auf ein Feld, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>Remove Door</source>
        <translation>Tür entfernen</translation>
    </message>
    <message>
        <source>Make Door</source>
        <translation>Tür erstellen</translation>
    </message>
    <message>
        <source>%1% (%2–%3)</source>
        <translation>%1 % (%2–%3)</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>Siegquoten</translation>
    </message>
    <message>
        <source>The error bars and the figures in brackets are 95% confidence intervals.</source>
        <translation>Die Fehlerbalken und die Zahlen in Klammern sind 95-%-Konfidenzintervalle.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>Unter dem Zeiger</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>A cell such as 3,4, a point, or a unit:</source>
        <translation>Ein Feld wie 3,4, ein Punkt oder eine Einheit:</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Fit Map in View</source>
        <translation>Karte &amp;einpassen</translation>
    </message>
    <message>
        <source>Go &amp;To…</source>
        <translation>Gehe &amp;zu…</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Iso&amp;metric</source>
        <translation>Iso&amp;metrisch</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Zurücksetzen: %1</translation>
    </message>
    <message>
        <source>Use the type&apos;s value, or the default</source>
        <translation>Wert des Typs oder Standard verwenden</translation>
    </message>
    <message>
        <source>A symbol is one character other than a space.</source>
        <translation>Ein Symbol ist ein einzelnes Zeichen außer dem Leerzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken. Choose another.</source>
        <translation>„%1“ ist vergeben. Wählen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>The minimum must not be above the maximum.</source>
        <translation>Das Minimum darf nicht über dem Maximum liegen.</translation>
    </message>
    <message>
        <source>Use the terrain&apos;s cost</source>
        <translation>Kosten des Geländes verwenden</translation>
    </message>
    <message>
        <source>Use the usual colour</source>
        <translation>Übliche Farbe verwenden</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Relink Image</source>
        <translation>Bild neu verknüpfen</translation>
    </message>
    <message>
        <source>Add New Tiles</source>
        <translation>Neue Kacheln hinzufügen</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 existiert schon. Ersetzen?</translation>
    </message>
    <message>
        <source>A choice needs at least one option.</source>
        <translation>Eine Auswahl braucht mindestens eine Option.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Edit the options</source>
        <translation>Optionen bearbeiten</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>es gibt kein Objekt „%1“</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Add Property…</source>
        <translation>Eigenschaft hinzufügen…</translation>
    </message>
    <message numerus="yes">
        <source>turns %n cell(s) into %1</source>
        <translation>
            <numerusform>macht %n Feld zu %1</numerusform>
            <numerusform>macht %n Felder zu %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n unit(s)</source>
        <translation>
            <numerusform>entfernt %n Einheit</numerusform>
            <numerusform>entfernt %n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes %n unit(s)</source>
        <translation>
            <numerusform>ändert %n Einheit</numerusform>
            <numerusform>ändert %n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n fence(s)</source>
        <translation>
            <numerusform>entfernt %n Zaun</numerusform>
            <numerusform>entfernt %n Zäune</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n link(s)</source>
        <translation>
            <numerusform>entfernt %n Verbindung</numerusform>
            <numerusform>entfernt %n Verbindungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shrinks %n zone(s)</source>
        <translation>
            <numerusform>verkleinert %n Zone</numerusform>
            <numerusform>verkleinert %n Zonen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n pen name(s)</source>
        <translation>
            <numerusform>entfernt %n Gehegenamen</numerusform>
            <numerusform>entfernt %n Gehegenamen</numerusform>
        </translation>
    </message>
    <message>
        <source>erases its tiles from all layers</source>
        <translation>löscht seine Kacheln aus allen Ebenen</translation>
    </message>
    <message numerus="yes">
        <source>changes %n unit type(s)</source>
        <translation>
            <numerusform>ändert %n Einheitentyp</numerusform>
            <numerusform>ändert %n Einheitentypen</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Maps to open.</source>
        <translation>Zu öffnende Karten.</translation>
    </message>
    <message>
        <source>Open maps so that they cannot be changed.</source>
        <translation>Karten so öffnen, dass sie nicht geändert werden können.</translation>
    </message>
    <message>
        <source>Go to a cell such as 3,4, a point, or a unit.</source>
        <translation>Zu einem Feld wie 3,4, einem Punkt oder einer Einheit gehen.</translation>
    </message>
    <message>
        <source>Show what has changed since an older version.</source>
        <translation>Zeigen, was sich seit einer älteren Fassung geändert hat.</translation>
    </message>
    <message>
        <source>Hide or Show Panels</source>
        <translation>Bereiche aus- oder einblenden</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>(read-only)</source>
        <translation>(schreibgeschützt)</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Letzte Karten</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>See how a level plays while you draw it.</source>
        <translation>Schon beim Zeichnen sehen, wie sich ein Level spielt.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>Fence</name>
    <message>
        <source>Fence type</source>
        <translation>Zauntyp</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>Geöffnet durch</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>Zusatzkosten</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Encloses</source>
        <translation>Umschließt</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Blockiert Sicht</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
</context>
<context>
    <name>FormatTr</name>
    <message>
        <source>waived</source>
        <translation>akzeptiert</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Map checks</source>
        <translation>Kartenprüfungen</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>Der Speicher reicht nicht für ein Bild dieser Größe.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled-Karte als JSON</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>git has left a merge conflict here</source>
        <translation>Git hat hier einen Merge-Konflikt hinterlassen</translation>
    </message>
    <message>
        <source>it cannot hold comments</source>
        <translation>sie darf keine Kommentare enthalten</translation>
    </message>
    <message>
        <source>no comma may come before this bracket</source>
        <translation>vor dieser Klammer darf kein Komma stehen</translation>
    </message>
    <message>
        <source>the file ends before the document does</source>
        <translation>die Datei endet vor dem Ende des Dokuments</translation>
    </message>
    <message>
        <source>invalid literal &quot;%1&quot;</source>
        <translation>ungültiges Literal „%1“</translation>
    </message>
    <message>
        <source>a closing quote is missing, or a control character is not escaped</source>
        <translation>ein schließendes Anführungszeichen fehlt, oder ein Steuerzeichen ist nicht maskiert</translation>
    </message>
    <message>
        <source>the text is larger than the limit of 512 MiB</source>
        <translation>der Text ist größer als die Grenze von 512 MiB</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1 levels</source>
        <translation>das ist tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must be a whole number that fits in 64 bits</source>
        <translation>muss eine ganze Zahl sein, die in 64 Bit passt</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>diese Zahl ist zu groß</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message numerus="yes">
        <source>must have at most %n decimal place(s)</source>
        <translation>
            <numerusform>darf höchstens %n Nachkommastelle haben</numerusform>
            <numerusform>darf höchstens %n Nachkommastellen haben</numerusform>
        </translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>muss eine Liste in [ ] sein</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>muss ein Objekt in { } sein</translation>
    </message>
    <message numerus="yes">
        <source>must have at least %n item(s)</source>
        <translation>
            <numerusform>muss mindestens %n Element haben</numerusform>
            <numerusform>muss mindestens %n Elemente haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>must have %n item(s), not %1</source>
        <translation>
            <numerusform>muss %n Element haben, nicht %1</numerusform>
            <numerusform>muss %n Elemente haben, nicht %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>dieser Schlüssel steht doppelt</translation>
    </message>
    <message>
        <source>this key is not known here</source>
        <translation>dieser Schlüssel ist hier unbekannt</translation>
    </message>
    <message>
        <source>%1 is not a number that a file can hold</source>
        <translation>%1 ist keine Zahl, die eine Datei speichern kann</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>Entitätsdeklarationen werden nicht unterstützt</translation>
    </message>
    <message>
        <source>%1 is off the board, which runs from 0,0 to %2,%3</source>
        <translation>%1 liegt außerhalb des Bretts, das von 0,0 bis %2,%3 reicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a cell such as 3,4 nor the id of a point</source>
        <translation>„%1“ ist weder ein Feld wie 3,4 noch die ID eines Punkts</translation>
    </message>
    <message>
        <source>there is no point &quot;%1&quot;</source>
        <translation>es gibt keinen Punkt „%1“</translation>
    </message>
    <message>
        <source>point &quot;%1&quot; has no cell on the board</source>
        <translation>Punkt „%1“ hat kein Feld auf dem Brett</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is %3 with a decimal point, and %4 with a decimal comma. Set &quot;Decimal mark&quot; (--decimal-mark) to point or comma.</source>
        <translation>„%1“ in Spalte „%2“ ist %3 mit Dezimalpunkt und %4 mit Dezimalkomma. Setzen Sie „Dezimalzeichen“ (--decimal-mark) auf Punkt (point) oder Komma (comma).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is read as %3, since the table has decimal points. With --decimal-mark comma it is %4.</source>
        <translation>„%1“ in Spalte „%2“ wird als %3 gelesen, da die Tabelle Dezimalpunkte enthält. Mit --decimal-mark comma ist es %4.</translation>
    </message>
    <message>
        <source>Found no latitude and longitude in degrees among the columns: %1.</source>
        <translation>Unter den Spalten sind keine Breiten- und Längengrade: %1.</translation>
    </message>
    <message>
        <source>Either &quot;%1&quot; or &quot;%2&quot; could be the latitude.</source>
        <translation>Sowohl „%1“ als auch „%2“ könnte der Breitengrad sein.</translation>
    </message>
    <message>
        <source>Several columns could be the latitude and the longitude: %1.</source>
        <translation>Mehrere Spalten könnten Breiten- und Längengrad sein: %1.</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; as the latitude, since &quot;%2&quot; goes past 90°.</source>
        <translation>„%1“ gilt als Breitengrad, da „%2“ über 90° geht.</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; as the latitude and &quot;%2&quot; as the longitude.</source>
        <translation>„%1“ gilt als Breitengrad und „%2“ als Längengrad.</translation>
    </message>
    <message>
        <source>The latitude and the longitude cannot be the same column.</source>
        <translation>Breiten- und Längengrad können nicht dieselbe Spalte sein.</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;. Its columns are: %2.</source>
        <translation>hat keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>Line %1 is a comment or a repeated header.</source>
        <translation>Zeile %1 ist ein Kommentar oder eine wiederholte Überschrift.</translation>
    </message>
    <message>
        <source>it has %1 fields where the table has %2; a field that holds the separator needs quotes</source>
        <translation>sie hat %1 Felder, die Tabelle aber %2; ein Feld mit dem Trennzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>Line %1 is a title.</source>
        <translation>Zeile %1 ist ein Titel.</translation>
    </message>
    <message>
        <source>the coordinates are not longitude and latitude; save them as WGS 84</source>
        <translation>die Koordinaten sind keine Längen- und Breitengrade; speichern Sie sie als WGS 84</translation>
    </message>
    <message>
        <source>GeoJSON is in longitude and latitude, and this map has no projection. Importing places or an outline gives it one.</source>
        <translation>GeoJSON nutzt Längen- und Breitengrade, und diese Karte hat keine Projektion. Der Import von Orten oder eines Umrisses gibt ihr eine.</translation>
    </message>
    <message>
        <source>at least %1 km apart</source>
        <translation>mindestens %1 km Abstand</translation>
    </message>
    <message>
        <source>the largest %1 by %2</source>
        <translation>die größten %1 nach %2</translation>
    </message>
    <message>
        <source>it has no geometry</source>
        <translation>es hat keine Geometrie</translation>
    </message>
    <message>
        <source>it is a %1, not a point</source>
        <translation>es ist ein %1, kein Punkt</translation>
    </message>
    <message>
        <source>it is not a record</source>
        <translation>es ist kein Datensatz</translation>
    </message>
    <message>
        <source>the outline has more corners than the limit of %1</source>
        <translation>der Umriss hat mehr Ecken als die Grenze von %1</translation>
    </message>
    <message>
        <source>a ring needs at least three corners</source>
        <translation>ein Ring braucht mindestens drei Ecken</translation>
    </message>
    <message>
        <source>must be [longitude, latitude]</source>
        <translation>muss [Längengrad, Breitengrad] sein</translation>
    </message>
    <message>
        <source>The outline reaches round the back of this map&apos;s projection. Import it into a new map, or choose fewer features.</source>
        <translation>Der Umriss reicht auf die Rückseite der Projektion dieser Karte. Importieren Sie ihn in eine neue Karte oder wählen Sie weniger Objekte.</translation>
    </message>
    <message>
        <source>The outline reaches too far round the globe for this projection.</source>
        <translation>Der Umriss reicht für diese Projektion zu weit um den Globus.</translation>
    </message>
    <message>
        <source>holds no GeoJSON polygon to use as an outline.</source>
        <translation>enthält kein GeoJSON-Polygon als Umriss.</translation>
    </message>
    <message>
        <source>The outline has no area.</source>
        <translation>Der Umriss hat keine Fläche.</translation>
    </message>
    <message>
        <source>The outline has more corners than the limit of %1.</source>
        <translation>Der Umriss hat mehr Ecken als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The map has another projection already, which an import keeps.</source>
        <translation>Die Karte hat schon eine andere Projektion, die ein Import beibehält.</translation>
    </message>
    <message>
        <source>Only a Voronoi board can have an outline.</source>
        <translation>Nur ein Voronoi-Brett kann einen Umriss haben.</translation>
    </message>
    <message>
        <source>the projection cannot show it</source>
        <translation>die Projektion kann ihn nicht darstellen</translation>
    </message>
    <message>
        <source>The map would have more points than the limit of %1.</source>
        <translation>Die Karte hätte mehr Punkte als die Grenze von %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; replaces the distant &quot;%2&quot;, since both have the key %3</source>
        <translation>„%1“ ersetzt den weit entfernten Ort „%2“, da beide den Schlüssel %3 haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is added as a new place, %2 km from the one of that name</source>
        <translation>„%1“ wird als neuer Ort hinzugefügt, %2 km vom gleichnamigen entfernt</translation>
    </message>
    <message numerus="yes">
        <source>the map keeps %n place(s) that the list no longer has: %1</source>
        <translation>
            <numerusform>die Karte behält %n Ort, den die Liste nicht mehr enthält: %1</numerusform>
            <numerusform>die Karte behält %n Orte, die die Liste nicht mehr enthält: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the position of &quot;%2&quot;</source>
        <translation>„%1“ hat die Position von „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the position of &quot;%2&quot;, so it is kept but has no cell</source>
        <translation>„%1“ hat die Position von „%2“ und bleibt daher ohne Zelle erhalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies off the board</source>
        <translation>„%1“ liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too far outside the outline, so it is kept but has no cell</source>
        <translation>„%1“ liegt zu weit außerhalb des Umrisses und bleibt daher ohne Zelle erhalten</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) added</source>
        <translation>
            <numerusform>%n Ort hinzugefügt</numerusform>
            <numerusform>%n Orte hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 aktualisiert</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
    </message>
    <message>
        <source>%1 deleted earlier</source>
        <translation>%1 früher gelöscht</translation>
    </message>
    <message>
        <source>%1 filtered out</source>
        <translation>%1 ausgefiltert</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>%n Konflikt</numerusform>
            <numerusform>%n Konflikte</numerusform>
        </translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>conflict in %1 of &quot;%2&quot;: the map&apos;s %3 is replaced by the list&apos;s %4</source>
        <translation>Konflikt bei „%2“ (%1): der Wert der Karte, %3, wird durch den der Liste, %4, ersetzt</translation>
    </message>
    <message>
        <source>conflict in %1 of &quot;%2&quot;: the map keeps %3, and the list has %4</source>
        <translation>Konflikt bei „%2“ (%1): die Karte behält %3, die Liste hat %4</translation>
    </message>
    <message>
        <source>%1: record %2</source>
        <translation>%1: Datensatz %2</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1: Zeile %2</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>has more columns than the limit of %1</source>
        <translation>hat mehr Spalten als die Grenze von %1</translation>
    </message>
    <message>
        <source>Not imported: %1.</source>
        <translation>Nicht importiert: %1.</translation>
    </message>
    <message>
        <source>has more rows than the limit of %1</source>
        <translation>hat mehr Zeilen als die Grenze von %1</translation>
    </message>
    <message>
        <source>is a workbook or an archive. Save the sheet as CSV, or unpack the file inside.</source>
        <translation>ist eine Arbeitsmappe oder ein Archiv. Speichern Sie das Blatt als CSV oder entpacken Sie die Datei.</translation>
    </message>
    <message>
        <source>holds no places.</source>
        <translation>enthält keine Orte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a number, so it cannot be ranked</source>
        <translation>„%1“ in Spalte „%2“ ist keine Zahl und lässt sich daher nicht in die Rangfolge einordnen</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; is empty, so the row is ranked last and filtered out</source>
        <translation>Spalte „%1“ ist leer, daher kommt die Zeile auf den letzten Rang und wird ausgefiltert</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; is not applied to &quot;%2&quot;. If it contains the hemisphere, rename it to &quot;hemisphere&quot;.</source>
        <translation>Spalte „%1“ wird nicht auf „%2“ angewendet. Falls sie die Halbkugel enthält, benennen Sie sie in &quot;hemisphere&quot; um.</translation>
    </message>
    <message>
        <source>All values of &quot;%1&quot; are negative. They are read as lying in the hemisphere that the header names.</source>
        <translation>Alle Werte von „%1“ sind negativ. Sie werden der Halbkugel zugeordnet, die die Kopfzeile nennt.</translation>
    </message>
    <message>
        <source>The negative values of &quot;%1&quot; are read as lying opposite the hemisphere that the header names.</source>
        <translation>Die negativen Werte von „%1“ werden der Halbkugel gegenüber derjenigen zugeordnet, die die Kopfzeile nennt.</translation>
    </message>
    <message>
        <source>it has no latitude</source>
        <translation>der Breitengrad fehlt</translation>
    </message>
    <message>
        <source>it has no longitude</source>
        <translation>der Längengrad fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude</source>
        <translation>„%1“ ist kein Breitengrad</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude</source>
        <translation>„%1“ ist kein Längengrad</translation>
    </message>
    <message>
        <source>longitude &quot;%1&quot; has the hemisphere O, which is east in German and Dutch but west in French, Italian, Portuguese and Spanish. Set &quot;Letter O means&quot; (--letter-o) to east or west.</source>
        <translation>der Längengrad „%1“ hat die Halbkugel O, was auf Deutsch und Niederländisch Ost, auf Französisch, Italienisch, Portugiesisch und Spanisch aber West bedeutet. Setzen Sie „Buchstabe O bedeutet“ (--letter-o) auf Ost (east) oder West (west).</translation>
    </message>
    <message>
        <source>the sign of &quot;%1&quot; contradicts its hemisphere</source>
        <translation>das Vorzeichen von „%1“ widerspricht der angegebenen Halbkugel</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no hemisphere</source>
        <translation>„%1“ nennt keine Halbkugel</translation>
    </message>
    <message>
        <source>latitude %1 is not between -90 and 90</source>
        <translation>Breitengrad %1 liegt nicht zwischen -90 und 90</translation>
    </message>
    <message>
        <source>longitude %1 is not between -180 and 180</source>
        <translation>Längengrad %1 liegt nicht zwischen -180 und 180</translation>
    </message>
    <message>
        <source>it gives &quot;%1&quot; twice</source>
        <translation>„%1“ steht doppelt</translation>
    </message>
    <message>
        <source>its bracket is never closed</source>
        <translation>die Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>this XML is neither GPX nor KML</source>
        <translation>dieses XML ist weder GPX noch KML</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not longitude,latitude with decimal points</source>
        <translation>„%1“ ist nicht Länge,Breite mit Dezimalpunkten</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>es gibt kein Objekt „%1“</translation>
    </message>
    <message>
        <source>point &quot;%1&quot; is a ghost, so it has no cell</source>
        <translation>Punkt „%1“ ist ein Geist und hat daher keine Zelle</translation>
    </message>
    <message>
        <source>this needs a square board</source>
        <translation>das braucht ein Quadratbrett</translation>
    </message>
    <message>
        <source>this needs a hex board</source>
        <translation>das braucht ein Sechseckbrett</translation>
    </message>
    <message>
        <source>this needs a Voronoi board</source>
        <translation>das braucht ein Voronoi-Brett</translation>
    </message>
    <message>
        <source>this needs a square or hex board</source>
        <translation>das braucht ein Quadrat- oder Sechseckbrett</translation>
    </message>
    <message>
        <source>must be one printable character other than a space</source>
        <translation>muss ein druckbares Zeichen außer dem Leerzeichen sein</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>Das Feld ist nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>must be one or two letters from a to z</source>
        <translation>muss aus einem oder zwei Buchstaben von a bis z bestehen</translation>
    </message>
    <message>
        <source>no tileset has the tile &quot;%1&quot;</source>
        <translation>kein Kachelsatz hat die Kachel „%1“</translation>
    </message>
    <message>
        <source>has more entries than the limit of %1</source>
        <translation>hat mehr Einträge als die Grenze von %1</translation>
    </message>
    <message>
        <source>a tile layer needs a square or hex board</source>
        <translation>eine Kachelebene braucht ein Quadrat- oder Sechseckbrett</translation>
    </message>
    <message>
        <source>this is not a Hedgerow map: &quot;format&quot; must be &quot;hedgerow&quot;</source>
        <translation>das ist keine Hedgerow-Karte: &quot;format&quot; muss &quot;hedgerow&quot; sein</translation>
    </message>
    <message>
        <source>must be [minX, minY, maxX, maxY], each maximum above its minimum</source>
        <translation>muss [minX, minY, maxX, maxY] sein, jedes Maximum über seinem Minimum</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>muss über 0 liegen</translation>
    </message>
    <message>
        <source>a polygon needs an outer ring</source>
        <translation>ein Polygon braucht einen äußeren Ring</translation>
    </message>
    <message>
        <source>a link must join two different cells</source>
        <translation>eine Verbindung muss zwei verschiedene Felder verbinden</translation>
    </message>
    <message>
        <source>a unit of size %1 does not fit on the board here</source>
        <translation>eine Einheit der Größe %1 passt hier nicht auf das Brett</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; already stands on this cell</source>
        <translation>Einheit „%1“ steht schon auf diesem Feld</translation>
    </message>
    <message>
        <source>this unit overlaps unit &quot;%1&quot; at %2</source>
        <translation>diese Einheit überlappt Einheit „%1“ bei %2</translation>
    </message>
    <message>
        <source>there is already a fence on this edge</source>
        <translation>auf dieser Kante steht schon ein Zaun</translation>
    </message>
    <message>
        <source>%1 is not a neighbour of %2</source>
        <translation>%1 ist kein Nachbar von %2</translation>
    </message>
    <message>
        <source>must have one of the keys %1</source>
        <translation>muss einen der Schlüssel %1 haben</translation>
    </message>
    <message>
        <source>must be true, false, a number or text</source>
        <translation>muss true, false, eine Zahl oder Text sein</translation>
    </message>
    <message>
        <source>with those that are built in or shared, has more entries than the limit of %1</source>
        <translation>hat mit den eingebauten und geteilten mehr Einträge als die Grenze von %1</translation>
    </message>
    <message>
        <source>must have at least one terrain</source>
        <translation>muss mindestens ein Gelände haben</translation>
    </message>
    <message>
        <source>a merge conflict can only be resolved</source>
        <translation>ein Konflikt kann nur gelöst werden</translation>
    </message>
    <message>
        <source>must have either &quot;unit&quot; or &quot;team&quot;</source>
        <translation>muss entweder &quot;unit&quot; oder &quot;team&quot; haben</translation>
    </message>
    <message numerus="yes">
        <source>must have %n character(s), not %1</source>
        <translation>
            <numerusform>muss %n Zeichen haben, nicht %1</numerusform>
            <numerusform>muss %n Zeichen haben, nicht %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no terrain has the symbol &quot;%1&quot; (at x = %2)</source>
        <translation>kein Gelände hat das Symbol „%1“ (bei x = %2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (at x = %2) is not a height: use 0 to 9 and a to z</source>
        <translation>„%1“ (bei x = %2) ist keine Höhe: verwenden Sie 0 bis 9 und a bis z</translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#80c0ff&quot;</source>
        <translation>muss eine Farbe wie &quot;#80c0ff&quot; sein</translation>
    </message>
    <message>
        <source>this map needs a newer Hedgerow: it has version %1, and this program reads up to version %2</source>
        <translation>diese Karte braucht ein neueres Hedgerow: sie hat Version %1, dieses Programm liest bis Version %2</translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation>muss eines von %1 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used twice</source>
        <translation>„%1“ wird doppelt verwendet</translation>
    </message>
    <message>
        <source>The map would be larger than the limit of 512 MiB.</source>
        <translation>Die Karte wäre größer als die Grenze von 512 MiB.</translation>
    </message>
    <message>
        <source>only projects of LDtk 1.x can be read</source>
        <translation>nur Projekte von LDtk 1.x können gelesen werden</translation>
    </message>
    <message>
        <source>this project has no level</source>
        <translation>dieses Projekt hat kein Level</translation>
    </message>
    <message>
        <source>Fields that are kept as JSON text</source>
        <translation>Felder, die als JSON-Text erhalten bleiben</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Nicht erhalten</translation>
    </message>
    <message>
        <source>holds %1 of the %2 tiles that its size calls for</source>
        <translation>enthält %1 der %2 Kacheln, die die Größe verlangt</translation>
    </message>
    <message>
        <source>Layers on another grid, read at the middle of each cell</source>
        <translation>Ebenen auf anderem Raster, in der Mitte jedes Felds gelesen</translation>
    </message>
    <message>
        <source>Layers whose tiles are kept without the rules that placed them</source>
        <translation>Ebenen, deren Kacheln ohne die erzeugenden Regeln erhalten bleiben</translation>
    </message>
    <message>
        <source>has no level &quot;%1&quot;. Its levels are: %2.</source>
        <translation>hat kein Level „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Other levels, which --level chooses</source>
        <translation>Weitere Level, wählbar mit --level</translation>
    </message>
    <message>
        <source>Layers whose terrain a higher layer replaces in places</source>
        <translation>Ebenen, deren Gelände stellenweise von einer höheren ersetzt wird</translation>
    </message>
    <message>
        <source>The map would have more terrains than the limit of %1.</source>
        <translation>Die Karte hätte mehr Gelände als die Grenze von %1.</translation>
    </message>
    <message>
        <source>New terrains that cost 1</source>
        <translation>Neue Gelände mit Kosten 1</translation>
    </message>
    <message>
        <source>New terrains that are impassable</source>
        <translation>Neue unpassierbare Gelände</translation>
    </message>
    <message>
        <source>Left out by the mapping</source>
        <translation>Von der Zuordnung ausgelassen</translation>
    </message>
    <message>
        <source>Kept only as points</source>
        <translation>Nur als Punkte erhalten</translation>
    </message>
    <message>
        <source>References to objects that are not in the map</source>
        <translation>Verweise auf Objekte, die nicht in der Karte sind</translation>
    </message>
    <message>
        <source>the map ends after %1 of its %2 rows</source>
        <translation>die Karte endet nach %1 ihrer %2 Zeilen</translation>
    </message>
    <message>
        <source>there are more rows than the height of %1</source>
        <translation>es gibt mehr Zeilen als die Höhe von %1</translation>
    </message>
    <message>
        <source>this is not a Moving AI map: it must start with &quot;type octile&quot;</source>
        <translation>das ist keine Moving-AI-Karte: sie muss mit &quot;type octile&quot; beginnen</translation>
    </message>
    <message>
        <source>expected &quot;height&quot; or &quot;width&quot; with a number, or &quot;map&quot;</source>
        <translation>erwartet wurde &quot;height&quot; oder &quot;width&quot; mit einer Zahl, oder &quot;map&quot;</translation>
    </message>
    <message>
        <source>&quot;height&quot; and &quot;width&quot; must come before &quot;map&quot;</source>
        <translation>&quot;height&quot; und &quot;width&quot; müssen vor &quot;map&quot; stehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (at x = %2) is not one of . G S W T @ O</source>
        <translation>„%1“ (bei x = %2) ist keines von . G S W T @ O</translation>
    </message>
    <message>
        <source>has %1 numbers, but the board has %2 cells</source>
        <translation>hat %1 Zahlen, aber das Brett hat %2 Felder</translation>
    </message>
    <message>
        <source>is %1 by %2, but the board is %3 by %4</source>
        <translation>ist %1 mal %2, aber das Brett ist %3 mal %4</translation>
    </message>
    <message>
        <source>needs %1 teams, which is more than the limit of %2</source>
        <translation>braucht %1 Teams, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>holds no numbers</source>
        <translation>enthält keine Zahlen</translation>
    </message>
    <message>
        <source>gives more units than the limit of %1</source>
        <translation>ergibt mehr Einheiten als die Grenze von %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 cells a side</source>
        <translation>ist größer als die Grenze von %1 Feldern je Seite</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a whole number of up to 9 digits</source>
        <translation>„%1“ in Spalte %2 ist keine ganze Zahl mit bis zu 9 Ziffern</translation>
    </message>
    <message>
        <source>there are more units than the limit of %1</source>
        <translation>es gibt mehr Einheiten als die Grenze von %1</translation>
    </message>
    <message>
        <source>this row has %1 columns, but the first has %2</source>
        <translation>diese Zeile hat %1 Spalten, die erste aber %2</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1</source>
        <translation>ist tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>Groups, whose settings went to their layers</source>
        <translation>Gruppen, deren Einstellungen auf ihre Ebenen übergingen</translation>
    </message>
    <message>
        <source>its tiles would take more than the limit of 512 MiB</source>
        <translation>die Kacheln bräuchten mehr als die Grenze von 512 MiB</translation>
    </message>
    <message>
        <source>this is not a map of Tiled: it has no orientation</source>
        <translation>das ist keine Tiled-Karte: die Ausrichtung fehlt</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not supported; orthogonal, isometric and hexagonal are</source>
        <translation>die Ausrichtung „%1“ wird nicht unterstützt, nur orthogonal, isometric und hexagonal</translation>
    </message>
    <message>
        <source>its chunks span more than the limit of %1 cells a side</source>
        <translation>die Blöcke umfassen mehr als die Grenze von %1 Feldern je Seite</translation>
    </message>
    <message>
        <source>The cell that has become 0,0</source>
        <translation>Das Feld, das zu 0,0 wurde</translation>
    </message>
    <message>
        <source>Not kept, since the size of the map has changed</source>
        <translation>Nicht erhalten, da sich die Kartengröße geändert hat</translation>
    </message>
    <message>
        <source>Layers with tiles that mean nothing there, which are not kept</source>
        <translation>Ebenen mit Kacheln, die dort nichts bedeuten und entfallen</translation>
    </message>
    <message>
        <source>Files that are missing</source>
        <translation>Fehlende Dateien</translation>
    </message>
    <message>
        <source>Tilesets that lack tiles in use, which show as placeholders</source>
        <translation>Kachelsätze, denen verwendete Kacheln fehlen; diese erscheinen als Platzhalter</translation>
    </message>
    <message>
        <source>tile %1 is not a tile number</source>
        <translation>Kachel %1 ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding</source>
        <translation>„%1“ ist keine bekannte Kodierung</translation>
    </message>
    <message>
        <source>its tile data is damaged</source>
        <translation>die Kacheldaten sind beschädigt</translation>
    </message>
    <message>
        <source>holds more than the %1 tiles that its size calls for</source>
        <translation>enthält mehr als die %1 Kacheln, die die Größe verlangt</translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>terrain %1</source>
        <translation>Gelände %1</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;</source>
        <translation>es gibt kein Gelände „%1“</translation>
    </message>
    <message>
        <source>fence type %1</source>
        <translation>Zauntyp %1</translation>
    </message>
    <message>
        <source>there is no fence type &quot;%1&quot;</source>
        <translation>es gibt keinen Zauntyp „%1“</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>there is no team &quot;%1&quot;</source>
        <translation>es gibt kein Team „%1“</translation>
    </message>
    <message>
        <source>unit type %1</source>
        <translation>Einheitentyp %1</translation>
    </message>
    <message>
        <source>there is no unit type &quot;%1&quot;</source>
        <translation>es gibt keinen Einheitentyp „%1“</translation>
    </message>
    <message>
        <source>link %1</source>
        <translation>Verbindung %1</translation>
    </message>
    <message>
        <source>unit %1</source>
        <translation>Einheit %1</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>there is no point &quot;%1&quot;</source>
        <translation>es gibt keinen Punkt „%1“</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>pen %1</source>
        <translation>Gehege %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>Schalter %1</translation>
    </message>
    <message>
        <source>there is no switch &quot;%1&quot;</source>
        <translation>es gibt keinen Schalter „%1“</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>fence %1</source>
        <translation>Zaun %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>expectation %1</source>
        <translation>Erwartung %1</translation>
    </message>
    <message>
        <source>import settings of %1</source>
        <translation>Importeinstellungen von %1</translation>
    </message>
    <message>
        <source>tileset %1</source>
        <translation>Kachelsatz %1</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Offset x</source>
        <translation>Versatz x</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>Versatz y</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einbahn</translation>
    </message>
</context>
<context>
    <name>MergeTr</name>
    <message>
        <source>&quot;%1&quot; is used twice</source>
        <translation>„%1“ wird doppelt verwendet</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>es gibt kein Objekt „%1“</translation>
    </message>
    <message>
        <source>Their version does not fit the map as it is now: %1</source>
        <translation>Ihre Fassung passt nicht zur jetzigen Karte: %1</translation>
    </message>
    <message>
        <source>%1: another order</source>
        <translation>%1: andere Reihenfolge</translation>
    </message>
    <message numerus="yes">
        <source>last imported values of %n place(s)</source>
        <translation>
            <numerusform>zuletzt importierte Werte von %n Ort</numerusform>
            <numerusform>zuletzt importierte Werte von %n Orten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>first contact %1 → %2</source>
        <translation>Erstkontakt %1 → %2</translation>
    </message>
    <message>
        <source>pen %1 is now open</source>
        <translation>Gehege %1 ist jetzt offen</translation>
    </message>
    <message>
        <source>pen %1 is now closed</source>
        <translation>Gehege %1 ist jetzt geschlossen</translation>
    </message>
    <message>
        <source>pen %1: %2 → %3 cells</source>
        <translation>Gehege %1: %2 → %3 Felder</translation>
    </message>
    <message>
        <source>enclosures: %1 → %2</source>
        <translation>Gehege: %1 → %2</translation>
    </message>
    <message>
        <source>%1 is now in a pen</source>
        <translation>%1 ist jetzt in einem Gehege</translation>
    </message>
    <message>
        <source>%1 is no longer in a pen</source>
        <translation>%1 ist nicht mehr in einem Gehege</translation>
    </message>
    <message>
        <source>nearest enemy of %1: %2 → %3</source>
        <translation>nächster Gegner von %1: %2 → %3</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>%1 no longer reaches %2</source>
        <translation>%1 erreicht %2 nicht mehr</translation>
    </message>
    <message>
        <source>%1 now reaches %2</source>
        <translation>%1 erreicht jetzt %2</translation>
    </message>
    <message>
        <source>%1 reaches %2 in %3 → %4</source>
        <translation>%1 erreicht %2: %3 → %4</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>zu Beginn</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>in Zug %1</translation>
    </message>
    <message>
        <source>the doors of switch %1 can first open: %2</source>
        <translation>die Türen von Schalter %1 öffnen sich frühestens: %2</translation>
    </message>
    <message>
        <source>%1 can first attack: %2</source>
        <translation>%1 kann frühestens angreifen: %2</translation>
    </message>
    <message>
        <source>cells on which team %1 is threatened: %2 → %3</source>
        <translation>Felder, auf denen Team %1 bedroht ist: %2 → %3</translation>
    </message>
    <message>
        <source>cells that %1 can move to: %2 → %3</source>
        <translation>Felder, auf die %1 ziehen kann: %2 → %3</translation>
    </message>
    <message>
        <source>battles that team %1 wins: %2% → %3%</source>
        <translation>Schlachten, die Team %1 gewinnt: %2 % → %3 %</translation>
    </message>
    <message>
        <source>this whole map</source>
        <translation>diese ganze Karte</translation>
    </message>
    <message>
        <source>a whole map whose edits cannot be combined with ours (%1)</source>
        <translation>eine ganze Karte, deren Änderungen sich nicht mit unseren verbinden lassen (%1)</translation>
    </message>
    <message>
        <source>Ours: %1. Theirs: %2.</source>
        <translation>Unsere: %1. Ihre: %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>kein %1</translation>
    </message>
</context>
<context>
    <name>Metric</name>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Luftlinie</translation>
    </message>
    <message>
        <source>Cheapest path</source>
        <translation>Günstigster Weg</translation>
    </message>
</context>
<context>
    <name>ModelTr</name>
    <message>
        <source>&quot;%1&quot; is taken. Choose another.</source>
        <translation>„%1“ ist vergeben. Wählen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full: a map can have at most %2 entries there.</source>
        <translation>„%1“ ist voll: Eine Karte kann dort höchstens %2 Einträge haben.</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; already stands on this cell.</source>
        <translation>Einheit „%1“ steht schon auf diesem Feld.</translation>
    </message>
    <message>
        <source>A map needs at least one terrain.</source>
        <translation>Eine Karte braucht mindestens ein Gelände.</translation>
    </message>
    <message>
        <source>A built-in fence type cannot be renamed or removed.</source>
        <translation>Ein eingebauter Zauntyp kann nicht umbenannt oder entfernt werden.</translation>
    </message>
    <message>
        <source>The map has no such tile layer.</source>
        <translation>Die Karte hat keine solche Kachelebene.</translation>
    </message>
    <message>
        <source>A link must join two different cells.</source>
        <translation>Eine Verbindung muss zwei verschiedene Felder verbinden.</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; has size %2 and does not fit on the board here.</source>
        <translation>Einheit „%1“ hat die Größe %2 und passt hier nicht auf das Brett.</translation>
    </message>
    <message>
        <source>the rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>An outline can have at most %1 corners.</source>
        <translation>Ein Umriss kann höchstens %1 Ecken haben.</translation>
    </message>
    <message>
        <source>This must not be empty.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>This kind of board cannot have &quot;%1&quot;.</source>
        <translation>Diese Art von Brett kann „%1“ nicht haben.</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>Das Feld ist nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>A fence must lie between two neighbouring cells.</source>
        <translation>Ein Zaun muss zwischen zwei benachbarten Feldern liegen.</translation>
    </message>
    <message>
        <source>No tileset has the tile %1.</source>
        <translation>Kein Kachelsatz enthält die Kachel %1.</translation>
    </message>
    <message>
        <source>A tile layer needs a square or hex board.</source>
        <translation>Eine Kachelebene braucht ein Quadrat- oder Sechseckbrett.</translation>
    </message>
    <message>
        <source>This edit cannot change the kind or size of a board.</source>
        <translation>Diese Bearbeitung kann Art oder Größe eines Bretts nicht ändern.</translation>
    </message>
    <message>
        <source>Right must be greater than left, and bottom greater than top.</source>
        <translation>Rechts muss größer sein als links, und unten größer als oben.</translation>
    </message>
    <message>
        <source>A symbol is one character other than a space.</source>
        <translation>Ein Symbol ist ein einzelnes Zeichen außer dem Leerzeichen.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is out of range.</source>
        <translation>Der Wert von „%1“ liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>The board does not have this symmetry.</source>
        <translation>Das Brett hat diese Symmetrie nicht.</translation>
    </message>
    <message>
        <source>These cells come from another kind of board.</source>
        <translation>Diese Felder stammen von einer anderen Art von Brett.</translation>
    </message>
    <message>
        <source>Only a grid can be resized.</source>
        <translation>Nur die Größe eines Rasters lässt sich ändern.</translation>
    </message>
    <message>
        <source>Each side of a board has from 1 to %1 cells.</source>
        <translation>Jede Seite eines Bretts hat 1 bis %1 Felder.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>Die Ebene „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>The tiles must form a rectangle.</source>
        <translation>Die Kacheln müssen ein Rechteck bilden.</translation>
    </message>
    <message>
        <source>Choose at least one terrain.</source>
        <translation>Wählen Sie mindestens ein Gelände.</translation>
    </message>
    <message>
        <source>The map has no such object.</source>
        <translation>Die Karte hat kein solches Objekt.</translation>
    </message>
    <message>
        <source>Only a Voronoi board has owners.</source>
        <translation>Nur ein Voronoi-Brett hat Besitzer.</translation>
    </message>
    <message>
        <source>That would leave no land.</source>
        <translation>Dann bliebe kein Land übrig.</translation>
    </message>
    <message>
        <source>The spacing must not be negative.</source>
        <translation>Der Abstand darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1 points do not fit %2 apart: there is room for about %3.</source>
        <translation>%1 Punkte passen nicht im Abstand %2: Platz ist für etwa %3.</translation>
    </message>
    <message>
        <source>This table is full.</source>
        <translation>Diese Tabelle ist voll.</translation>
    </message>
    <message>
        <source>An entry of the ruleset cannot be renamed or removed.</source>
        <translation>Ein Eintrag des Regelwerks kann nicht umbenannt oder entfernt werden.</translation>
    </message>
</context>
<context>
    <name>OverlayTr</name>
    <message>
        <source>Fence groups</source>
        <translation>Zaungruppen</translation>
    </message>
    <message>
        <source>fences that touch, a colour each</source>
        <translation>verbundene Zäune, je eine Farbe</translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s) missing</source>
        <translation>
            <numerusform>%n Zaun fehlt</numerusform>
            <numerusform>%n Zäune fehlen</numerusform>
        </translation>
    </message>
    <message>
        <source>leak: %1</source>
        <translation>Lücke: %1</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>gap in a pen</source>
        <translation>Lücke im Gehege</translation>
    </message>
    <message>
        <source>%1 gets here first</source>
        <translation>%1 ist zuerst hier</translation>
    </message>
    <message>
        <source>contested</source>
        <translation>umkämpft</translation>
    </message>
    <message>
        <source>reached first</source>
        <translation>zuerst erreicht</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>zone, with a dashed edge</source>
        <translation>Zone, mit gestricheltem Rand</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>the image is missing</source>
        <translation>das Bild fehlt</translation>
    </message>
    <message>
        <source>it is larger than the limit of 8192 × 8192 pixels</source>
        <translation>es ist größer als die Grenze von 8192 × 8192 Pixeln</translation>
    </message>
    <message>
        <source>%1 (%2), height %3</source>
        <translation>%1 (%2), Höhe %3</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>owned by %1</source>
        <translation>gehört %1</translation>
    </message>
    <message>
        <source>switch %1, on</source>
        <translation>Schalter %1, ein</translation>
    </message>
    <message>
        <source>switch %1, off</source>
        <translation>Schalter %1, aus</translation>
    </message>
    <message>
        <source>T%1</source>
        <comment>the turn in which a unit arrives</comment>
        <translation>Z%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 arrives in turn %2</source>
        <translation>%1 trifft in Zug %2 ein</translation>
    </message>
    <message>
        <source>%1 is due in turn %2, and waits for a free cell</source>
        <translation>%1 soll in Zug %2 eintreffen und wartet auf ein freies Feld</translation>
    </message>
    <message>
        <source>nothing flows into it</source>
        <translation>nichts fließt hinein</translation>
    </message>
    <message>
        <source>Neighbour links</source>
        <translation>Nachbarschaften</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>Schwerpunkte</translation>
    </message>
    <message>
        <source>centroid</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Flow arrows</source>
        <translation>Flusspfeile</translation>
    </message>
    <message>
        <source>flows to</source>
        <translation>fließt nach</translation>
    </message>
    <message>
        <source>nothing flows in</source>
        <translation>kein Zufluss</translation>
    </message>
    <message>
        <source>%1: open</source>
        <translation>%1: offen</translation>
    </message>
    <message>
        <source>enclosure %1 (%2)</source>
        <translation>Gehege %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, area %2</source>
        <translation>%1, Fläche %2</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>Gehege</translation>
    </message>
    <message>
        <source>closed pen</source>
        <translation>Gehege</translation>
    </message>
    <message>
        <source>nearest enemy at %1</source>
        <translation>nächster Gegner im Abstand %1</translation>
    </message>
    <message>
        <source>no enemy in reach</source>
        <translation>kein Gegner erreichbar</translation>
    </message>
    <message>
        <source>Nearest enemy</source>
        <translation>Nächster Gegner</translation>
    </message>
    <message>
        <source>nearest enemy</source>
        <translation>nächster Gegner</translation>
    </message>
    <message>
        <source>route to it</source>
        <translation>Weg dorthin</translation>
    </message>
    <message>
        <source>search rings</source>
        <translation>Suchringe</translation>
    </message>
    <message>
        <source>can be hit this turn</source>
        <translation>in diesem Zug angreifbar</translation>
    </message>
    <message>
        <source>controlled by an enemy</source>
        <translation>in gegnerischer Kontrollzone</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>can move</source>
        <translation>erreichbar</translation>
    </message>
    <message>
        <source>can then hit</source>
        <translation>danach angreifbar</translation>
    </message>
    <message>
        <source>controlled</source>
        <translation>Kontrollzone</translation>
    </message>
    <message>
        <source>nearest point: %1</source>
        <translation>nächster Punkt: %1</translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation>Voronoi</translation>
    </message>
    <message>
        <source>border between points</source>
        <translation>Zellgrenze</translation>
    </message>
    <message>
        <source>can be hit</source>
        <translation>kann getroffen werden</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>the unit sees and can hit</source>
        <translation>sichtbar und zu treffen</translation>
    </message>
    <message>
        <source>the unit can hit, seen or not</source>
        <translation>zu treffen, auch ohne Sicht</translation>
    </message>
    <message>
        <source>hidden from enemies</source>
        <translation>vor Gegnern verborgen</translation>
    </message>
    <message>
        <source>flanked</source>
        <translation>flankiert</translation>
    </message>
    <message>
        <source>no cover</source>
        <translation>keine Deckung</translation>
    </message>
    <message>
        <source>half cover</source>
        <translation>halbe Deckung</translation>
    </message>
    <message>
        <source>full cover</source>
        <translation>volle Deckung</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>no terrain or fence type gives cover</source>
        <translation>kein Gelände und kein Zauntyp gibt Deckung</translation>
    </message>
    <message>
        <source>flanked, in the unit&apos;s range</source>
        <translation>flankiert, in Reichweite der Einheit</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Dead ends need a goal. Choose one with the Goal tool.</source>
        <translation>Sackgassen brauchen ein Ziel. Wählen Sie eines mit dem Werkzeug „Ziel“.</translation>
    </message>
    <message>
        <source>Dead ends need a unit. Select one.</source>
        <translation>Sackgassen brauchen eine Einheit. Wählen Sie eine aus.</translation>
    </message>
    <message>
        <source>%1 is too large to stand on the goal.</source>
        <translation>%1 ist zu groß, um auf dem Ziel zu stehen.</translation>
    </message>
    <message>
        <source>No dead ends are shown: %1</source>
        <translation>Es werden keine Sackgassen gezeigt: %1</translation>
    </message>
    <message>
        <source>%1 cannot reach the goal.</source>
        <translation>%1 kann das Ziel nicht erreichen.</translation>
    </message>
    <message>
        <source>%1 reaches the goal at a cost of %2.</source>
        <translation>%1 erreicht das Ziel mit Kosten von %2.</translation>
    </message>
    <message>
        <source>Switches: %1.</source>
        <translation>Schalter: %1.</translation>
    </message>
    <message>
        <source>No dead ends.</source>
        <translation>Keine Sackgassen.</translation>
    </message>
    <message>
        <source>Dead-end cells: %1.</source>
        <translation>Felder in Sackgassen: %1.</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>the unit can be stuck here</source>
        <translation>hier kann die Einheit festsitzen</translation>
    </message>
    <message>
        <source>seen by %1</source>
        <translation>sichtbar für %1</translation>
    </message>
    <message>
        <source>not seen by %1</source>
        <translation>nicht sichtbar für %1</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>not seen by the chosen team</source>
        <translation>für das gewählte Team nicht sichtbar</translation>
    </message>
    <message>
        <source>safe for %1</source>
        <translation>sicher für %1</translation>
    </message>
    <message numerus="yes">
        <source>%n threat(s) to %1</source>
        <translation>
            <numerusform>%n Bedrohung für %1</numerusform>
            <numerusform>%n Bedrohungen für %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Bedrohung</translation>
    </message>
    <message>
        <source>one enemy threatens the chosen team</source>
        <translation>ein Gegner bedroht das gewählte Team</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>The way it faces</source>
        <translation>In Blickrichtung</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
</context>
<context>
    <name>Point</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Diagonal steps</source>
        <translation>Diagonale Schritte</translation>
    </message>
    <message>
        <source>Diagonal cost</source>
        <translation>Diagonalkosten</translation>
    </message>
    <message>
        <source>Rim encloses</source>
        <translation>Rand umschließt</translation>
    </message>
    <message>
        <source>Nearest enemy by</source>
        <translation>Nächster Gegner</translation>
    </message>
    <message>
        <source>Attacks need sight</source>
        <translation>Angriff braucht Sicht</translation>
    </message>
    <message>
        <source>Attack distance by</source>
        <translation>Angriffsdistanz</translation>
    </message>
    <message>
        <source>Zone of control</source>
        <translation>Kontrollzone</translation>
    </message>
    <message>
        <source>Cover defense</source>
        <translation>Deckungsschutz</translation>
    </message>
    <message>
        <source>Half cover, %</source>
        <translation>Halbe Deckung, %</translation>
    </message>
    <message>
        <source>Full cover, %</source>
        <translation>Volle Deckung, %</translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Alliance</source>
        <translation>Bündnis</translation>
    </message>
    <message>
        <source>Teams that name the same alliance are not enemies.</source>
        <translation>Teams mit demselben Bündnis sind keine Gegner.</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>Symbol in files</source>
        <translation>Symbol in Dateien</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Defense, %</source>
        <translation>Verteidigung, %</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Arrives in turn</source>
        <translation>Ankunft in Zug</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
</context>
<context>
    <name>ZoneOfControl</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Entering ends the move</source>
        <translation>Betreten beendet die Bewegung</translation>
    </message>
    <message>
        <source>A step within ends the move</source>
        <translation>Schritt darin beendet die Bewegung</translation>
    </message>
</context>
</TS>
