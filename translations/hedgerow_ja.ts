<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Ability</name>
    <message>
        <source>Jump</source>
        <translation>登れる高さ</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>降りられる高さ</translation>
    </message>
    <message>
        <source>Its terrain costs</source>
        <translation>固有の地形コスト</translation>
    </message>
    <message>
        <source>Crosses freely</source>
        <translation>自由に越えられる柵</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動力</translation>
    </message>
    <message>
        <source>Passes enemies</source>
        <translation>敵をすり抜ける</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Attacks from</source>
        <translation>最小射程</translation>
    </message>
    <message>
        <source>Attacks up to</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Attack distance by</source>
        <translation>射程の測り方</translation>
    </message>
    <message>
        <source>Attacks in lines only</source>
        <translation>直線上のみ攻撃</translation>
    </message>
    <message>
        <source>Attacks after moving</source>
        <translation>移動後に攻撃可</translation>
    </message>
    <message>
        <source>Exerts control</source>
        <translation>支配領域を持つ</translation>
    </message>
    <message>
        <source>Ignores control</source>
        <translation>支配領域を無視</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>命中率 (%)</translation>
    </message>
</context>
<context>
    <name>AnalysisTr</name>
    <message>
        <source>never</source>
        <translation>到達不可</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Territory, in cells</source>
        <translation>勢力圏 (セル数)</translation>
    </message>
    <message>
        <source>Turns to first contact</source>
        <translation>初接敵までのターン数</translation>
    </message>
    <message>
        <source>Turns to an enemy&apos;s start</source>
        <translation>敵の開始位置までのターン数</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>ゾーン %1</translation>
    </message>
    <message>
        <source>Turns to %1</source>
        <translation>%1 までのターン数</translation>
    </message>
    <message>
        <source>Cost to %1</source>
        <translation>%1 までのコスト</translation>
    </message>
    <message>
        <source>%1° S</source>
        <translation>南緯 %1°</translation>
    </message>
    <message>
        <source>%1° N</source>
        <translation>北緯 %1°</translation>
    </message>
    <message>
        <source>%1° W</source>
        <translation>西経 %1°</translation>
    </message>
    <message>
        <source>%1° E</source>
        <translation>東経 %1°</translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s) would close %1</source>
        <translation>
            <numerusform>柵 %n 本で %1を閉じられます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n セル</numerusform>
        </translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>%1 と %2 の間</translation>
    </message>
    <message>
        <source>the map has %1 switches, more than progression&apos;s limit of %2</source>
        <translation>マップのスイッチは %1 個で、progression の上限の %2 を超えています</translation>
    </message>
    <message>
        <source>the switches can be turned on in too many orders for progression&apos;s memory limit</source>
        <translation>スイッチを入れる順序が多すぎて、progression のメモリ上限を超えます</translation>
    </message>
    <message>
        <source>Point &quot;%1&quot; has no cell: an earlier point has its position.</source>
        <translation>ポイント「%1」にはセルがありません。先のポイントと同じ位置です。</translation>
    </message>
    <message>
        <source>Point &quot;%1&quot; has no cell: it is too far outside the outline.</source>
        <translation>ポイント「%1」にはセルがありません。輪郭から離れすぎています。</translation>
    </message>
    <message>
        <source>Point &quot;%1&quot; has no cell: it is too far outside the bounds.</source>
        <translation>ポイント「%1」にはセルがありません。範囲から離れすぎています。</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; is left out: its point &quot;%2&quot; has no cell.</source>
        <translation>ユニット「%1」は除外されます。ポイント「%2」にセルがありません。</translation>
    </message>
    <message>
        <source>The fence from %1 to %2 does nothing: they do not touch.</source>
        <translation>%1 から %2 への柵は無効です。両者は接していません。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 does nothing: one end has no cell.</source>
        <translation>%1 から %2 へのリンクは無効です。片端にセルがありません。</translation>
    </message>
    <message>
        <source>No border or link leads there.</source>
        <translation>そこへ通じる境界もリンクもありません。</translation>
    </message>
    <message numerus="yes">
        <source>Then %n more obstacle(s).</source>
        <translation>
            <numerusform>その先にも障害が %n 個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The way round is too far by %1.</source>
        <translation>回り道は %1 だけ遠すぎます。</translation>
    </message>
    <message>
        <source>There is no way round.</source>
        <translation>回り道はありません。</translation>
    </message>
    <message>
        <source>It stands there already.</source>
        <translation>すでにそこにいます。</translation>
    </message>
    <message>
        <source>Another unit (%1) is there.</source>
        <translation>別のユニット (%1) がいます。</translation>
    </message>
    <message>
        <source>Too large to stand there.</source>
        <translation>大きすぎてそこには立てません。</translation>
    </message>
    <message>
        <source>A door is closed; switch %1 opens it.</source>
        <translation>扉が閉じています。スイッチ %1 で開きます。</translation>
    </message>
    <message>
        <source>A fence (%1) faces the other way.</source>
        <translation>柵 (%1) が逆を向いています。</translation>
    </message>
    <message>
        <source>A fence (%1) is in the way.</source>
        <translation>柵 (%1) がふさいでいます。</translation>
    </message>
    <message>
        <source>Too high a jump: %1, and it can climb %2.</source>
        <translation>段差 %1 は高すぎます。登れるのは %2 までです。</translation>
    </message>
    <message>
        <source>Too deep a drop: %1, and it can drop %2.</source>
        <translation>段差 %1 は深すぎます。降りられるのは %2 までです。</translation>
    </message>
    <message>
        <source>Too wide for this gap.</source>
        <translation>幅が広すぎてこのすき間を通れません。</translation>
    </message>
    <message>
        <source>An enemy&apos;s zone of control ends its move at %1.</source>
        <translation>敵の支配領域により、移動は %1 で終わります。</translation>
    </message>
    <message>
        <source>An enemy (%1) is in the way.</source>
        <translation>敵 (%1) がふさいでいます。</translation>
    </message>
    <message>
        <source>It cannot enter %1.</source>
        <translation>%1 には入れません。</translation>
    </message>
    <message>
        <source>In range: it costs %1 of %2.</source>
        <translation>範囲内です。コストは %1 / %2。</translation>
    </message>
    <message>
        <source>Too far by %1: it costs %2 of %3.</source>
        <translation>%1 だけ遠すぎます。コストは %2 / %3。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a removed cell</source>
        <translation>削除されたセル</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n ターン</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckTr</name>
    <message>
        <source>Unit &quot;%1&quot; stands on %2, which it cannot enter.</source>
        <translation>ユニット「%1」は、入れない地形 %2 の上にいます。</translation>
    </message>
    <message>
        <source>Move to Good Ground</source>
        <translation>立てる場所へ移動</translation>
    </message>
    <message>
        <source>Unit on bad ground</source>
        <translation>立てない場所のユニット</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; arrives in turn %2 on a cell that &quot;%3&quot; occupies.</source>
        <translation>ユニット「%1」はターン %2 に、「%3」がいるセルに登場します。</translation>
    </message>
    <message>
        <source>Arrival cell is taken</source>
        <translation>ふさがっている登場セル</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 件のエラー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 件の警告</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 件を許容</translation>
    </message>
    <message>
        <source>Points &quot;%1&quot; and &quot;%2&quot; have the same position.</source>
        <translation>ポイント「%1」と「%2」は同じ位置です。</translation>
    </message>
    <message>
        <source>Remove the Second</source>
        <translation>2 つ目を削除</translation>
    </message>
    <message>
        <source>Points &quot;%1&quot; and &quot;%2&quot; are %3 apart, less than %4.</source>
        <translation>ポイント「%1」と「%2」の間隔は %3 で、%4 未満です。</translation>
    </message>
    <message>
        <source>Close points</source>
        <translation>近すぎるポイント</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距離</translation>
    </message>
    <message numerus="yes">
        <source>No border or link joins %n cell(s) at &quot;%1&quot; to the rest.</source>
        <translation>
            <numerusform>「%1」の %n セルを他とつなぐ境界もリンクもありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a Link</source>
        <translation>リンクを追加</translation>
    </message>
    <message>
        <source>Cut-off province</source>
        <translation>孤立した地域</translation>
    </message>
    <message>
        <source>It never gets there.</source>
        <translation>到達できません。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>%1かかります。</translation>
    </message>
    <message>
        <source>Enemies block every route.</source>
        <translation>すべての経路を敵がふさいでいます。</translation>
    </message>
    <message>
        <source>It is in no pen.</source>
        <translation>どの囲いにも入っていません。</translation>
    </message>
    <message>
        <source>It gets out at %1.</source>
        <translation>%1 から外へ出られます。</translation>
    </message>
    <message>
        <source>%1 can hit %2 from the start.</source>
        <translation>%1 は最初から %2 を攻撃できます。</translation>
    </message>
    <message>
        <source>%1 can hit %2 in turn %3.</source>
        <translation>%1 はターン %3 に %2 を攻撃できます。</translation>
    </message>
    <message>
        <source>It cannot be checked: %1.</source>
        <translation>チェックできません: %1。</translation>
    </message>
    <message numerus="yes">
        <source>It can get stuck on %n cell(s), such as %1.</source>
        <translation>
            <numerusform>%1 など %n セルで行き詰まる可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It wins %1% of %2 battles, and %3% are draws.</source>
        <translation>%2 回の戦闘で勝率は %1%、引き分けは %3% です。</translation>
    </message>
    <message>
        <source>The unit is not in play.</source>
        <translation>そのユニットはプレイ対象外です。</translation>
    </message>
    <message>
        <source>The team has no unit in play.</source>
        <translation>このチームにはプレイ対象のユニットがいません。</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>そのセルは盤面にありません。</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>チーム %1</translation>
    </message>
    <message>
        <source>%1, with enemies as obstacles</source>
        <translation>%1 (敵を障害物とする)</translation>
    </message>
    <message>
        <source>%1 reaches %2 within %3</source>
        <translation>%1 は %3以内に %2 へ到達する</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 は %2 へ到達する</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 within %3</source>
        <translation>%1 は %3以内に %2 へ到達できない</translation>
    </message>
    <message>
        <source>%1 cannot reach %2</source>
        <translation>%1 は %2 へ到達できない</translation>
    </message>
    <message>
        <source>%1 is not attacked before turn %2</source>
        <translation>%1 はターン %2 より前に攻撃されない</translation>
    </message>
    <message>
        <source>%1 reaches %2 with no dead end</source>
        <translation>%1 は行き詰まらずに %2 へ到達する</translation>
    </message>
    <message>
        <source>%1 wins %2% to %3% of battles within %4</source>
        <translation>%1 は戦闘の %2%～%3% に %4以内で勝つ</translation>
    </message>
    <message>
        <source>%1 wins %2% to %3% of battles</source>
        <translation>%1 は戦闘の %2%～%3% に勝つ</translation>
    </message>
    <message>
        <source>%1 is enclosed</source>
        <translation>%1 は囲われている</translation>
    </message>
    <message>
        <source>%1 cannot leave its pen</source>
        <translation>%1 は囲いから出られない</translation>
    </message>
    <message>
        <source>first contact takes at least %1</source>
        <translation>初接敵まで %1以上かかる</translation>
    </message>
    <message>
        <source>Expected: %1. %2</source>
        <translation>期待: %1。%2</translation>
    </message>
    <message>
        <source>Failed expectation</source>
        <translation>満たされない期待</translation>
    </message>
    <message>
        <source>Pen &quot;%1&quot; is open.</source>
        <translation>囲い「%1」は開いています。</translation>
    </message>
    <message>
        <source>A pen is nearly closed: %1.</source>
        <translation>閉じかけの囲いがあります: %1。</translation>
    </message>
    <message>
        <source>Close the Gap</source>
        <translation>すき間を閉じる</translation>
    </message>
    <message>
        <source>Leaky pen</source>
        <translation>すき間のある囲い</translation>
    </message>
    <message>
        <source>No unit can reach the switch &quot;%1&quot;, so its doors never open.</source>
        <translation>どのユニットもスイッチ「%1」に到達できないため、その扉は開きません。</translation>
    </message>
    <message>
        <source>Door that never opens</source>
        <translation>開かない扉</translation>
    </message>
    <message>
        <source>Merge conflict</source>
        <translation>マージ競合</translation>
    </message>
    <message>
        <source>The image of &quot;%1&quot; is missing: %2</source>
        <translation>「%1」の画像が見つかりません: %2</translation>
    </message>
    <message>
        <source>Missing image</source>
        <translation>見つからない画像</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; cannot reach any enemy.</source>
        <translation>ユニット「%1」はどの敵にも到達できません。</translation>
    </message>
    <message>
        <source>No enemy in reach</source>
        <translation>到達できる敵なし</translation>
    </message>
    <message numerus="yes">
        <source>A unit can enter %n cell(s) here and never get back.</source>
        <translation>
            <numerusform>ここの %n セルに入ったユニットは戻れません。</numerusform>
        </translation>
    </message>
    <message>
        <source>One-way trap</source>
        <translation>一方通行の袋小路</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>プレイ対象外</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; is too large to fit anywhere on the map.</source>
        <translation>ユニット「%1」は大きすぎて、マップのどこにも収まりません。</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; fits nowhere next to its start.</source>
        <translation>ユニット「%1」は開始位置の隣のどこにも収まりません。</translation>
    </message>
    <message>
        <source>Large unit that does not fit</source>
        <translation>収まらない大型ユニット</translation>
    </message>
    <message>
        <source>Cell &quot;%1&quot; is too small to tap: %2 wide, less than %3.</source>
        <translation>セル「%1」はタップするには小さすぎます。幅 %2 で、%3 未満です。</translation>
    </message>
    <message>
        <source>Small cell</source>
        <translation>小さいセル</translation>
    </message>
    <message>
        <source>Least width</source>
        <translation>最小幅</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; cannot move.</source>
        <translation>ユニット「%1」は動けません。</translation>
    </message>
    <message>
        <source>Stuck unit</source>
        <translation>動けないユニット</translation>
    </message>
    <message>
        <source>The nearest objective takes %1 %2, but %3 %4.</source>
        <translation>最寄りの目標まで %1 は %2ですが、%3 は %4です。</translation>
    </message>
    <message>
        <source>Territory is uneven: %1 has %2, but %3 has %4.</source>
        <translation>勢力圏が不均等です。%1 は %2ですが、%3 は %4です。</translation>
    </message>
    <message>
        <source>Unfair starts</source>
        <translation>不公平な開始位置</translation>
    </message>
    <message>
        <source>Greatest lead in turns</source>
        <translation>許容するターン差</translation>
    </message>
    <message>
        <source>No team reaches the point &quot;%1&quot;.</source>
        <translation>どのチームもポイント「%1」に到達できません。</translation>
    </message>
    <message>
        <source>Unreached point</source>
        <translation>到達できないポイント</translation>
    </message>
</context>
<context>
    <name>CommandLineTr</name>
    <message>
        <source>How many maps to do at once; by default one for each core</source>
        <translation>同時に処理するマップ数。既定はコアごとに 1 つ</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not &quot;%3&quot;</source>
        <translation>「%3」ではなく %1 から %2 の整数を指定してください</translation>
    </message>
    <message>
        <source>must be a number from 0 up with at most 3 decimal places, not &quot;%1&quot;</source>
        <translation>「%1」ではなく、小数 3 桁までの 0 以上の数を指定してください</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>List the living units within some rings of a cell</source>
        <translation>セルの周囲にいる生存ユニットを一覧します</translation>
    </message>
    <message>
        <source>The centre, as 3,4 or a point&apos;s id</source>
        <translation>中心。3,4 またはポイントの ID</translation>
    </message>
    <message>
        <source>The greatest distance</source>
        <translation>最大距離</translation>
    </message>
    <message>
        <source>The least distance; 0 by default</source>
        <translation>最小距離。既定は 0</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>List the cells that each unit can hit without moving</source>
        <translation>各ユニットが移動せずに攻撃できるセルを一覧します</translation>
    </message>
    <message>
        <source>Answer for this unit only</source>
        <translation>このユニットについてだけ答えます</translation>
    </message>
    <message>
        <source>No team has a living unit.</source>
        <translation>生存ユニットのいるチームがありません。</translation>
    </message>
    <message>
        <source>* has the advantage</source>
        <translation>* は有利な側</translation>
    </message>
    <message>
        <source>Compare the teams: territory, first contact, and the way to each objective</source>
        <translation>チームの勢力圏、初接敵、各目標への道のりを比較します</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信頼区間</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>(draw)</source>
        <translation>(引き分け)</translation>
    </message>
    <message>
        <source>hits %1 at %2%, leaving %3 hp</source>
        <translation>%1 に命中 (命中率 %2%)、残り HP %3</translation>
    </message>
    <message>
        <source>misses %1 at %2%</source>
        <translation>%1 への攻撃は外れ (命中率 %2%)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>The battle is a draw.</source>
        <translation>戦闘は引き分けです。</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>勝者: %1</translation>
    </message>
    <message>
        <source>Play many seeded battles with simple players, and count the wins</source>
        <translation>単純なプレイヤーでシード付きの戦闘を繰り返し、勝利数を数えます</translation>
    </message>
    <message>
        <source>How many battles to play; %1 by default</source>
        <translation>戦闘の回数。既定は %1</translation>
    </message>
    <message>
        <source>A battle is a draw after this many turns; %1 by default</source>
        <translation>このターン数で戦闘を引き分けにします。既定は %1</translation>
    </message>
    <message>
        <source>Decides the hits and where idle units wander; 1 by default</source>
        <translation>命中判定と、目標のないユニットの移動先を決めます。既定は 1</translation>
    </message>
    <message>
        <source>List the moves of this one battle, counted from 1</source>
        <translation>この番号 (1 から) の戦闘の行動を一覧します</translation>
    </message>
    <message>
        <source>give either --unit or --team</source>
        <translation>--unit か --team のどちらかを指定してください</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>味方</translation>
    </message>
    <message>
        <source>Best cells</source>
        <translation>最適なセル</translation>
    </message>
    <message>
        <source>Find the best cells for an area effect</source>
        <translation>範囲効果に最適なセルを求めます</translation>
    </message>
    <message>
        <source>Aim at a cell that this unit can attack</source>
        <translation>このユニットが攻撃できるセルを狙います</translation>
    </message>
    <message>
        <source>Aim anywhere, for this team</source>
        <translation>このチームとして、どこでも狙います</translation>
    </message>
    <message>
        <source>How far the effect spreads; 1 by default</source>
        <translation>効果の広がり。既定は 1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>隣接</translation>
    </message>
    <message>
        <source>List the Voronoi cell of each point</source>
        <translation>各ポイントのボロノイセルを一覧します</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n 個のマップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for problems in maps</source>
        <translation>マップの問題を探します</translation>
    </message>
    <message>
        <source>Maps, or folders of them</source>
        <translation>マップ、またはマップのフォルダー</translation>
    </message>
    <message>
        <source>Fail on warnings too</source>
        <translation>警告でも失敗とします</translation>
    </message>
    <message>
        <source>Also write a JUnit XML report</source>
        <translation>JUnit XML レポートも書き出します</translation>
    </message>
    <message>
        <source>Also write a web page with pictures</source>
        <translation>画像付きのウェブページも書き出します</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>List the cover of a unit&apos;s cell and of each cell in its range</source>
        <translation>ユニットのいるセルと移動範囲内の各セルの遮蔽を一覧します</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>map %1 added</source>
        <translation>マップ %1 を追加</translation>
    </message>
    <message>
        <source>map %1 removed</source>
        <translation>マップ %1 を削除</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Effects on play</source>
        <translation>プレイへの影響</translation>
    </message>
    <message>
        <source>Say what changed between two maps, and what that does to play</source>
        <translation>2 つのマップの違いと、プレイへの影響を示します</translation>
    </message>
    <message>
        <source>The older version</source>
        <translation>古い版</translation>
    </message>
    <message>
        <source>The newer version</source>
        <translation>新しい版</translation>
    </message>
    <message>
        <source>The PNG or SVG file to write</source>
        <translation>書き出す PNG または SVG ファイル</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>周長</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Pen &quot;%1&quot; at %2 is open.</source>
        <translation>%2 の囲い「%1」は開いています。</translation>
    </message>
    <message>
        <source>Leak: %1</source>
        <translation>すき間: %1</translation>
    </message>
    <message>
        <source>List the closed pens, and the leaks in those that are nearly closed</source>
        <translation>閉じた囲いと、閉じかけた囲いのすき間を一覧します</translation>
    </message>
    <message>
        <source>no format has this extension; give --format with one of: %1</source>
        <translation>この拡張子の形式はありません。--format で次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>A folder needs --format, and takes no --depfile.</source>
        <translation>フォルダーには --format が必要で、--depfile は使えません。</translation>
    </message>
    <message>
        <source>Write a map, or a folder of maps, as game data or in another format</source>
        <translation>マップやマップのフォルダーを、ゲームデータや別形式で書き出します</translation>
    </message>
    <message>
        <source>The file to write; its extension chooses the format</source>
        <translation>書き出すファイル。形式は拡張子で決まります</translation>
    </message>
    <message>
        <source>The format, whatever the extension</source>
        <translation>拡張子にかかわらず使う形式</translation>
    </message>
    <message>
        <source>Add an analysis that game data lacks by default</source>
        <translation>既定ではゲームデータに含まれない解析を加えます</translation>
    </message>
    <message>
        <source>Leave an analysis out of game data</source>
        <translation>ゲームデータから解析を除きます</translation>
    </message>
    <message>
        <source>Also list the files that the map uses, for a build tool</source>
        <translation>ビルドツール用に、マップが使うファイルも一覧します</translation>
    </message>
    <message>
        <source>there is no point &quot;%1&quot;</source>
        <translation>ポイント「%1」はありません</translation>
    </message>
    <message>
        <source>Click %1, on &quot;%2&quot;, is past the limit.</source>
        <translation>%1 回目のクリック (「%2」) は上限を超えています。</translation>
    </message>
    <message>
        <source>Click %1, on &quot;%2&quot;, finds no piece.</source>
        <translation>%1 回目のクリック (「%2」) の位置にピースがありません。</translation>
    </message>
    <message>
        <source>the gravity puzzle needs a Voronoi board</source>
        <translation>重力パズルにはボロノイ盤面が必要です</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック数</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pieces left</source>
        <translation>残りのピース</translation>
    </message>
    <message>
        <source>Nothing flows into</source>
        <translation>流入のないセル</translation>
    </message>
    <message>
        <source>Play the gravity puzzle on a Voronoi board</source>
        <translation>ボロノイ盤面で重力パズルをプレイします</translation>
    </message>
    <message>
        <source>Clear the group on this cell and let the rest settle; may be repeated</source>
        <translation>このセルのグループを消し、残りを落とします。複数指定できます</translation>
    </message>
    <message>
        <source>The most clicks, in place of the map&apos;s clickLimit</source>
        <translation>マップの clickLimit に代わるクリック数の上限</translation>
    </message>
    <message>
        <source>%1: has another kind of board; give --replace to write over it</source>
        <translation>%1: 盤面の種類が異なります。上書きするには --replace を指定してください</translation>
    </message>
    <message>
        <source>--labels says which edges of the matrix are not cells.</source>
        <translation>行列のどの端がセルでないかは --labels で指定します。</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n 体のユニット</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: has no mapping, so --save-mapping writes nothing</source>
        <translation>%1: 対応付けがないため、--save-mapping は何も書き出しません</translation>
    </message>
    <message>
        <source>%1 needs --as occupancy.</source>
        <translation>%1 には --as occupancy が必要です。</translation>
    </message>
    <message>
        <source>To write a new map over that file, give --replace.</source>
        <translation>そのファイルを新しいマップで上書きするには --replace を指定してください。</translation>
    </message>
    <message>
        <source>Make a map of a list of places, or add them to a map</source>
        <translation>地点の一覧からマップを作るか、マップに追加します</translation>
    </message>
    <message>
        <source>CSV, TSV, GeoJSON, JSON, GPX, KML, a GeoNames dump, records from source code, or another program&apos;s map</source>
        <translation>CSV、TSV、GeoJSON、JSON、GPX、KML、GeoNames のダンプ、ソースコード中のレコード、または他のプログラムのマップ</translation>
    </message>
    <message>
        <source>The map to write; if it exists, the places go into it</source>
        <translation>書き出すマップ。すでにある場合は地点を追加します</translation>
    </message>
    <message>
        <source>Also write the mapping that a Tiled or LDtk map was read with</source>
        <translation>Tiled や LDtk のマップの読み込みに使った対応付けも書き出します</translation>
    </message>
    <message>
        <source>What a table holds; occupancy is a matrix of team numbers</source>
        <translation>表の内容。occupancy はチーム番号の行列です</translation>
    </message>
    <message>
        <source>Lay an occupancy matrix on hexes</source>
        <translation>配置行列をヘックスに並べます</translation>
    </message>
    <message>
        <source>Which edges of an occupancy matrix number its columns and rows</source>
        <translation>配置行列のうち、列番号や行番号が入っている端</translation>
    </message>
    <message>
        <source>The column of latitudes: a header, or a number from 1</source>
        <translation>緯度の列。見出し、または 1 からの番号</translation>
    </message>
    <message>
        <source>The column of longitudes</source>
        <translation>経度の列</translation>
    </message>
    <message>
        <source>The column of names</source>
        <translation>名前の列</translation>
    </message>
    <message>
        <source>The column by which a later import knows each place</source>
        <translation>再インポート時に地点を識別する列</translation>
    </message>
    <message>
        <source>The decimal mark of ambiguous numbers such as 2.873</source>
        <translation>2.873 のようなあいまいな数値の小数点記号</translation>
    </message>
    <message>
        <source>The hemisphere that the letter O stands for</source>
        <translation>文字 O が表す半球</translation>
    </message>
    <message>
        <source>The text encoding, if it is not Unicode</source>
        <translation>Unicode でない場合の文字コード</translation>
    </message>
    <message>
        <source>List rows that are no place, and go on without them</source>
        <translation>地点でない行を一覧し、除外して続けます</translation>
    </message>
    <message>
        <source>Keep only rows with this value; repeat it for more values or columns</source>
        <translation>この値の行だけを残します。複数の値や列には繰り返します</translation>
    </message>
    <message>
        <source>Keep only this many places, the largest by --by</source>
        <translation>--by の大きい順に、この数の地点だけを残します</translation>
    </message>
    <message>
        <source>Keep places this far apart; the larger by --by stays</source>
        <translation>地点の間隔をこれ以上に保ちます。--by の大きい方が残ります</translation>
    </message>
    <message>
        <source>The column that ranks the places</source>
        <translation>地点の順位付けに使う列</translation>
    </message>
    <message>
        <source>Drop the filters that the map remembers for this list</source>
        <translation>このリスト用にマップが記憶しているフィルターを破棄します</translation>
    </message>
    <message>
        <source>Whose value wins where the map and the list changed the same field</source>
        <translation>マップとリストが同じ項目を変更した場合に優先する側</translation>
    </message>
    <message>
        <source>Add the places that were deleted from the map, too</source>
        <translation>マップから削除された地点も追加します</translation>
    </message>
    <message>
        <source>How the globe is flattened</source>
        <translation>地図の投影法</translation>
    </message>
    <message>
        <source>GeoJSON polygons to clip the cells to</source>
        <translation>セルを切り抜く GeoJSON ポリゴン</translation>
    </message>
    <message>
        <source>Use only this feature of the outline; may be repeated</source>
        <translation>輪郭のうちこの地物だけを使います。複数指定できます</translation>
    </message>
    <message>
        <source>With no outline, let the cells fill the bounds</source>
        <translation>輪郭がない場合、セルを範囲いっぱいに広げます</translation>
    </message>
    <message>
        <source>Link each island to its nearest land</source>
        <translation>各島を最寄りの陸地とリンクします</translation>
    </message>
    <message>
        <source>Give --lat and --lon, each with a header or a column number.</source>
        <translation>--lat と --lon に、見出しか列番号を指定してください。</translation>
    </message>
    <message>
        <source>For example: --lat %1 --lon %2, or --lat %2 --lon %1.</source>
        <translation>例: --lat %1 --lon %2 または --lat %2 --lon %1。</translation>
    </message>
    <message>
        <source>--largest needs --by, the column to rank the places by.</source>
        <translation>--largest には、順位付けに使う列 --by が必要です。</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not &quot;%1&quot;.</source>
        <translation>--where には「%1」ではなく 列=値 を指定してください。</translation>
    </message>
    <message>
        <source>The filters of the last import need the column &quot;%1&quot;. Give other filters, or --no-filters.</source>
        <translation>前回のインポートのフィルターには列「%1」が必要です。別のフィルターか --no-filters を指定してください。</translation>
    </message>
    <message>
        <source>%1: the filters of the last import apply (%2); --no-filters drops them.</source>
        <translation>%1: 前回のインポートのフィルターを適用します (%2)。破棄するには --no-filters を指定してください。</translation>
    </message>
    <message>
        <source>--feature needs --outline.</source>
        <translation>--feature には --outline が必要です。</translation>
    </message>
    <message>
        <source>%1: all %2 features make the outline; --feature picks among them.</source>
        <translation>%1: %2 個の地物すべてが輪郭になります。--feature で選べます。</translation>
    </message>
    <message>
        <source>has no feature &quot;%1&quot;. Its features are: %2.</source>
        <translation>地物「%1」はありません。含まれる地物: %2。</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding with --encoding, such as --encoding windows-1252.</source>
        <translation>--encoding でファイルの文字コードを指定してください (例: --encoding windows-1252)。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be imported. Correct them, or give --skip-bad-rows to leave them out.</source>
        <translation>
            <numerusform>%n 行をインポートできません。修正するか、--skip-bad-rows で除外してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>To resolve the conflicts, import again with --prefer map or --prefer source.</source>
        <translation>競合を解決するには、--prefer map か --prefer source を指定して再インポートしてください。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>柵</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>%1, from %2,%3 to %4,%5</source>
        <translation>%1、%2,%3 から %4,%5</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Describe a map&apos;s board and count what is on it</source>
        <translation>マップの盤面を説明し、その上のものを数えます</translation>
    </message>
    <message>
        <source>Combine the changes that two people made to a map</source>
        <translation>2 人がマップに加えた変更を統合します</translation>
    </message>
    <message>
        <source>The version that both started from</source>
        <translation>双方の元になった版</translation>
    </message>
    <message>
        <source>Our version</source>
        <translation>こちらの版</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>相手の版</translation>
    </message>
    <message>
        <source>The map to write, which may be one of these</source>
        <translation>書き出すマップ。上記のいずれかでも構いません</translation>
    </message>
    <message>
        <source>the manhattan metric needs a square board</source>
        <translation>マンハッタン距離には正方形の盤面が必要です</translation>
    </message>
    <message>
        <source>List each unit&apos;s nearest enemies</source>
        <translation>各ユニットの最寄りの敵を一覧します</translation>
    </message>
    <message>
        <source>How to measure; by default as the map&apos;s rules say</source>
        <translation>距離の測り方。既定はマップのルールどおり</translation>
    </message>
    <message>
        <source>Ignore enemies that are farther away</source>
        <translation>これより遠い敵を無視します</translation>
    </message>
    <message>
        <source>give either --to with --from or --unit, or else --queries</source>
        <translation>--to と --from または --unit、あるいは --queries を指定してください</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Find the cheapest route between two cells</source>
        <translation>2 つのセル間の最安経路を求めます</translation>
    </message>
    <message>
        <source>Move as this unit, which enemies block</source>
        <translation>このユニットとして移動します。敵は通れません</translation>
    </message>
    <message>
        <source>The start, as 3,4 or a point&apos;s id; by default the unit&apos;s cell</source>
        <translation>始点。3,4 またはポイントの ID。既定はユニットのセル</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>A JSON list of objects with &quot;from&quot; and &quot;to&quot;</source>
        <translation>&quot;from&quot; と &quot;to&quot; を持つオブジェクトの JSON リスト</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>経路なし</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Find the cheapest walk through doors, and the dead ends; for up to %1 switches</source>
        <translation>扉を通る最安経路と行き止まりを求めます。スイッチは %1 個まで</translation>
    </message>
    <message>
        <source>Cell=cost</source>
        <translation>セル=コスト</translation>
    </message>
    <message>
        <source>List the cells that each unit can move to in a turn</source>
        <translation>各ユニットが 1 ターンで移動できるセルを一覧します</translation>
    </message>
    <message>
        <source>Draw a map as a picture</source>
        <translation>マップを画像として描きます</translation>
    </message>
    <message>
        <source>The longer side; %1 by default</source>
        <translation>長辺。既定は %1</translation>
    </message>
    <message>
        <source>Show an overlay; give it once for each</source>
        <translation>オーバーレイを表示します。1 つずつ指定します</translation>
    </message>
    <message>
        <source>Draw a square board from the side, with heights as steps</source>
        <translation>正方形の盤面を斜めから、高さを段差として描きます</translation>
    </message>
    <message>
        <source>Draw the overlays as if this unit were selected</source>
        <translation>このユニットを選択した状態でオーバーレイを描きます</translation>
    </message>
    <message>
        <source>The goal for dead-ends; the first point by default</source>
        <translation>dead-ends のゴール。既定は最初のポイント</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;</source>
        <translation>地形「%1」はありません</translation>
    </message>
    <message>
        <source>Give either a MAP, or --width and --height for a new one.</source>
        <translation>MAP を指定するか、新規作成なら --width と --height を指定してください。</translation>
    </message>
    <message>
        <source>--width and --height must be above 0, and at most 100000.</source>
        <translation>--width と --height は 0 より大きく 100000 以下にしてください。</translation>
    </message>
    <message>
        <source>Add random points to a map or a new board, and even out their cells</source>
        <translation>マップや新しい盤面にランダムなポイントを加え、セルをならします</translation>
    </message>
    <message>
        <source>The map to write</source>
        <translation>書き出すマップ</translation>
    </message>
    <message>
        <source>The width of a new Voronoi board, in place of MAP</source>
        <translation>MAP の代わりに作るボロノイ盤面の幅</translation>
    </message>
    <message>
        <source>Its height</source>
        <translation>その高さ</translation>
    </message>
    <message>
        <source>How many points to add</source>
        <translation>追加するポイントの数</translation>
    </message>
    <message>
        <source>The least distance between points</source>
        <translation>ポイントの最小間隔</translation>
    </message>
    <message>
        <source>The same seed gives the same points; 1 by default</source>
        <translation>同じシードなら同じポイントになります。既定は 1</translation>
    </message>
    <message>
        <source>A terrain for the new cells; several are mixed at random</source>
        <translation>新しいセルの地形。複数ならランダムに混ぜます</translation>
    </message>
    <message>
        <source>Then move all points that are not pinned toward their centroids</source>
        <translation>その後、固定されていないポイントを重心へ寄せます</translation>
    </message>
    <message>
        <source>Then link each island to its nearest land</source>
        <translation>その後、各島を最寄りの陸地とリンクします</translation>
    </message>
    <message>
        <source>First attack in turn %1</source>
        <translation>最初の攻撃はターン %1</translation>
    </message>
    <message numerus="yes">
        <source>No attack in %n turn(s)</source>
        <translation>
            <numerusform>%n ターンで攻撃なし</numerusform>
        </translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Let the units seek their enemies, and report the first attack</source>
        <translation>ユニットに敵を追わせ、最初の攻撃を報告します</translation>
    </message>
    <message>
        <source>How many turns to play; 10 by default</source>
        <translation>プレイするターン数。既定は 10</translation>
    </message>
    <message>
        <source>Decides where idle units wander; 1 by default</source>
        <translation>待機中のユニットの歩き方を決めます。既定は 1</translation>
    </message>
    <message>
        <source>Reached first by</source>
        <translation>先に到達するチーム</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>(several)</source>
        <translation>(複数)</translation>
    </message>
    <message>
        <source>(nobody)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>Find the cells that each team reaches first</source>
        <translation>各チームが先に到達するセルを求めます</translation>
    </message>
    <message>
        <source>Cell=enemies</source>
        <translation>セル=敵の数</translation>
    </message>
    <message>
        <source>Count the enemies that can move and then hit each cell</source>
        <translation>移動後に各セルを攻撃できる敵を数えます</translation>
    </message>
    <message>
        <source>Answer for this threatened team only</source>
        <translation>脅威を受けるこのチームについてだけ答えます</translation>
    </message>
    <message>
        <source>At the step from %1 to %2</source>
        <translation>%1 から %2 への一歩で</translation>
    </message>
    <message>
        <source>Say why a unit cannot move to a cell this turn</source>
        <translation>ユニットがこのターンにセルへ移動できない理由を示します</translation>
    </message>
    <message>
        <source>The cell, as 3,4 or a point&apos;s id</source>
        <translation>セル。3,4 またはポイントの ID</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>List the zones</source>
        <translation>ゾーンを一覧します</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>結果を標準出力に書き込めませんでした。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>A .hedge file, or a map in another format that Hedgerow reads</source>
        <translation>.hedge ファイル、または Hedgerow が読める別形式のマップ</translation>
    </message>
    <message>
        <source>Print one JSON object instead of text</source>
        <translation>テキストの代わりに JSON オブジェクトを出力します</translation>
    </message>
    <message>
        <source>Overwrite an existing map, mapping or Tiled map</source>
        <translation>既存のマップ、対応付け、Tiled マップを上書きします</translation>
    </message>
    <message>
        <source>Where the map belongs, if these files are copies; in git, %P</source>
        <translation>これらがコピーの場合の、マップ本来の場所。git では %P</translation>
    </message>
    <message>
        <source>What the parts of a Tiled or LDtk map mean</source>
        <translation>Tiled や LDtk のマップの各部の意味</translation>
    </message>
    <message>
        <source>The level of an LDtk project</source>
        <translation>LDtk プロジェクトのレベル</translation>
    </message>
    <message>
        <source>Put the units that arrive by this turn on the board</source>
        <translation>このターンまでに登場するユニットを盤面に置きます</translation>
    </message>
    <message>
        <source>Turn a switch on; give it once for each</source>
        <translation>スイッチをオンにします。スイッチごとに指定してください</translation>
    </message>
    <message>
        <source>there is no switch &quot;%1&quot;</source>
        <translation>スイッチ「%1」はありません</translation>
    </message>
    <message>
        <source>there is no unit &quot;%1&quot;</source>
        <translation>ユニット「%1」はありません</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; is dead.</source>
        <translation>ユニット「%1」は死亡しています。</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; arrives in turn %2. Give --turn to include it.</source>
        <translation>ユニット「%1」はターン %2 に登場します。含めるには --turn を指定してください。</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; cannot arrive: its cell is taken.</source>
        <translation>ユニット「%1」は登場できません。セルがふさがっています。</translation>
    </message>
    <message>
        <source>Analyses, converts and draws Hedgerow maps.</source>
        <translation>Hedgerow のマップを解析、変換、描画します。</translation>
    </message>
    <message>
        <source>Add --help to see what can be given.</source>
        <translation>指定できる項目は --help で確認できます。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>コマンドがありません。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>there is no team &quot;%1&quot;</source>
        <translation>チーム「%1」はありません</translation>
    </message>
    <message>
        <source>--unit must name a living unit that is on the board</source>
        <translation>--unit には盤面上の生存ユニットを指定してください</translation>
    </message>
    <message>
        <source>Whether attacks need a line of sight; by default as the rules say</source>
        <translation>攻撃に視線が必要かどうか。既定はルールどおり</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半遮蔽</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全遮蔽</translation>
    </message>
</context>
<context>
    <name>Diagonals</name>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Both sides free</source>
        <translation>両側が通れるとき</translation>
    </message>
    <message>
        <source>Either side free</source>
        <translation>片側が通れるとき</translation>
    </message>
</context>
<context>
    <name>DocumentTr</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of 512 MiB</source>
        <translation>上限の 512 MiB を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding</source>
        <translation>「%1」は不明な文字コードです</translation>
    </message>
    <message>
        <source>this line is not valid %1. %2</source>
        <translation>この行は有効な %1 ではありません。%2</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>exists, and is not an earlier output in this format. Write to another file, or delete this one first.</source>
        <translation>既に存在し、この形式で以前に出力したファイルではありません。別のファイルに書き出すか、先にこのファイルを削除してください。</translation>
    </message>
    <message>
        <source>exists already; give --replace to overwrite it</source>
        <translation>既に存在します。上書きするには --replace を指定してください</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>ファイルは読み取り専用です。</translation>
    </message>
    <message>
        <source>The path does not name a file.</source>
        <translation>パスがファイルを指していません。</translation>
    </message>
    <message>
        <source>two results would be written to this file</source>
        <translation>2 つの結果がこのファイルに書き込まれてしまいます</translation>
    </message>
    <message>
        <source>is one of the map&apos;s own files; write to another</source>
        <translation>このマップ自身のファイルです。別のファイルに書き出してください</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>マージ中…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message numerus="yes">
        <source>Resolve %n merge conflict(s) in the editor&apos;s Problems panel first.</source>
        <translation>
            <numerusform>先にエディターの問題パネルで %n 件のマージ競合を解決してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: this format omits: %2</source>
        <translation>%1: この形式で省かれるもの: %2</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>ゲームデータ</translation>
    </message>
    <message>
        <source>Baked level for the runtime</source>
        <translation>ランタイム用のベイク済みレベル</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>Hedgerow map</source>
        <translation>Hedgerow マップ</translation>
    </message>
    <message>
        <source>Occupancy grid</source>
        <translation>配置グリッド</translation>
    </message>
    <message>
        <source>Nearest enemies</source>
        <translation>最寄りの敵</translation>
    </message>
    <message>
        <source>Move ranges</source>
        <translation>移動範囲</translation>
    </message>
    <message>
        <source>Attack cells</source>
        <translation>攻撃できるセル</translation>
    </message>
    <message>
        <source>Threat maps</source>
        <translation>脅威マップ</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>囲い</translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation>ボロノイ</translation>
    </message>
    <message>
        <source>Balance and territory</source>
        <translation>バランスと勢力圏</translation>
    </message>
    <message>
        <source>the name of a picture must end in .png or .svg</source>
        <translation>画像の名前は .png か .svg で終わる必要があります</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled マップ (JSON)</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk プロジェクト</translation>
    </message>
    <message>
        <source>LDtk level</source>
        <translation>LDtk レベル</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI マップ</translation>
    </message>
    <message>
        <source>only a project of LDtk has levels to choose from</source>
        <translation>レベルを選べるのは LDtk プロジェクトだけです</translation>
    </message>
    <message>
        <source>Hedgerow does not save in this format; use a name that ends in .hedge</source>
        <translation>この形式では保存できません。.hedge で終わる名前にしてください</translation>
    </message>
    <message>
        <source>there is no .hedge file in this folder</source>
        <translation>このフォルダーに .hedge ファイルはありません</translation>
    </message>
    <message>
        <source>the target of this link does not exist</source>
        <translation>このリンクの参照先は存在しません</translation>
    </message>
    <message>
        <source>a map with this extension is read only when it is named</source>
        <translation>この拡張子のマップは、名前を指定したときだけ読み込まれます</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>隠し項目です</translation>
    </message>
    <message>
        <source>without --mapping, only .hedge files are read</source>
        <translation>--mapping がない場合は .hedge ファイルだけを読み込みます</translation>
    </message>
    <message>
        <source>cannot be read: its path is not valid UTF-8; rename it</source>
        <translation>読み込めません: パスが有効な UTF-8 ではありません。名前を変更してください</translation>
    </message>
    <message>
        <source>cannot be read: it is not a regular file</source>
        <translation>読み込めません: 通常のファイルではありません</translation>
    </message>
    <message>
        <source>%1: skipped: %2</source>
        <translation>%1: スキップしました: %2</translation>
    </message>
    <message>
        <source>%1: the first row counts up, and is read as a header</source>
        <translation>%1: 最初の行は連番のため、見出しとして読み込みます</translation>
    </message>
    <message>
        <source>%1: the first row counts up, but is read as cells</source>
        <translation>%1: 最初の行は連番ですが、セルとして読み込みます</translation>
    </message>
    <message>
        <source>%1: the first column counts up, and is read as row numbers</source>
        <translation>%1: 最初の列は連番のため、行番号として読み込みます</translation>
    </message>
    <message>
        <source>%1: the first column counts up, but is read as cells</source>
        <translation>%1: 最初の列は連番ですが、セルとして読み込みます</translation>
    </message>
    <message>
        <source>Removed unit &quot;%1&quot;: %2</source>
        <translation>ユニット「%1」を削除しました: %2</translation>
    </message>
    <message>
        <source>terrain and heights</source>
        <translation>地形と高さ</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n 体のユニット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dead unit(s)</source>
        <translation>
            <numerusform>%n 体の死亡ユニット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the type, abilities or properties of %n unit(s)</source>
        <translation>
            <numerusform>ユニット %n 体の種別・能力・プロパティ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s)</source>
        <translation>
            <numerusform>%n 本の柵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n 本のリンク</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the name or properties of %n link(s)</source>
        <translation>
            <numerusform>リンク %n 本の名前・プロパティ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 個のポイント</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s)</source>
        <translation>
            <numerusform>%n 個のゾーン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pen name(s)</source>
        <translation>
            <numerusform>%n 個の囲いの名前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n 個のスイッチ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the properties of %n cell(s)</source>
        <translation>
            <numerusform>%n セルのプロパティ</numerusform>
        </translation>
    </message>
    <message>
        <source>the map&apos;s properties</source>
        <translation>マップのプロパティ</translation>
    </message>
    <message>
        <source>the outline and geographic coordinates</source>
        <translation>輪郭と地理座標</translation>
    </message>
    <message>
        <source>the art</source>
        <translation>アート</translation>
    </message>
    <message numerus="yes">
        <source>%n reference image(s)</source>
        <translation>
            <numerusform>%n 枚の下絵</numerusform>
        </translation>
    </message>
    <message>
        <source>check settings, expectations and waivers</source>
        <translation>チェックの設定・期待・許容</translation>
    </message>
    <message>
        <source>no place is left to import (%1).</source>
        <translation>インポートする地点が残っていません (%1)。</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (復元)</translation>
    </message>
    <message>
        <source>Use Ruleset</source>
        <translation>ルールセットを使う</translation>
    </message>
    <message>
        <source>Reload Ruleset</source>
        <translation>ルールセットを再読み込み</translation>
    </message>
    <message>
        <source>Save to the Ruleset</source>
        <translation>ルールセットに保存</translation>
    </message>
</context>
<context>
    <name>EditorTr</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Open maps</source>
        <translation>開いているマップ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Painting stays within the selection. Esc clears it.</source>
        <translation>塗れるのは選択範囲の中だけです。Esc で選択を解除します。</translation>
    </message>
    <message>
        <source>Best off</source>
        <translation>最も有利</translation>
    </message>
    <message>
        <source>Worst off</source>
        <translation>最も不利</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Place units to compare their teams.</source>
        <translation>チームを比較するにはユニットを配置してください。</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n セル</numerusform>
        </translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>面積 %1</translation>
    </message>
    <message>
        <source>perimeter %1</source>
        <translation>周長 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n 体のユニット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 個のポイント</numerusform>
        </translation>
    </message>
    <message>
        <source>inside enclosure %1</source>
        <translation>囲い %1 の中</translation>
    </message>
    <message>
        <source>Edit Pen</source>
        <translation>囲いを編集</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>囲い</translation>
    </message>
    <message>
        <source>Remove the name</source>
        <translation>名前を削除</translation>
    </message>
    <message>
        <source>Remove Pen Name</source>
        <translation>囲いの名前を削除</translation>
    </message>
    <message>
        <source>Anchor the Name Here</source>
        <translation>名前をここに固定</translation>
    </message>
    <message>
        <source>Open ground at %1</source>
        <translation>%1 の開けた場所</translation>
    </message>
    <message>
        <source>A name here goes to the pen that closes around this cell.</source>
        <translation>ここに付けた名前は、このセルを囲む囲いのものになります。</translation>
    </message>
    <message>
        <source>Enclosure %1</source>
        <translation>囲い %1</translation>
    </message>
    <message>
        <source>Merged with</source>
        <translation>結合先</translation>
    </message>
    <message>
        <source>Name Pen</source>
        <translation>囲いに命名</translation>
    </message>
    <message>
        <source>Click inside a pen, then type its name. The inspector also shows what it holds.</source>
        <translation>囲いの中をクリックして名前を入力。中身はインスペクターに表示されます。</translation>
    </message>
    <message>
        <source>Edit Zone</source>
        <translation>ゾーンを編集</translation>
    </message>
    <message>
        <source>Zone of %1</source>
        <translation>%1のゾーン</translation>
    </message>
    <message>
        <source>Delete the Zone</source>
        <translation>このゾーンを削除</translation>
    </message>
    <message>
        <source>Delete Zone</source>
        <translation>ゾーンを削除</translation>
    </message>
    <message>
        <source>Zone Brush</source>
        <translation>ゾーンブラシ</translation>
    </message>
    <message>
        <source>Drag to add cells to the zone. Ctrl: take them out. Right-click: pick a zone.</source>
        <translation>ドラッグでゾーンにセルを追加。Ctrl: 除外。右クリック: ゾーンを選択。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>New Zone</source>
        <translation>新しいゾーン</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>ゾーンを追加</translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation>ゾーンを塗る</translation>
    </message>
    <message>
        <source>Add Tileset…</source>
        <translation>タイルセットを追加…</translation>
    </message>
    <message>
        <source>Add Tile Layer</source>
        <translation>タイルレイヤーを追加</translation>
    </message>
    <message>
        <source>Add Image Layer…</source>
        <translation>画像レイヤーを追加…</translation>
    </message>
    <message>
        <source>Add Reference Image…</source>
        <translation>下絵を追加…</translation>
    </message>
    <message>
        <source>Find Missing Images…</source>
        <translation>見つからない画像を探す…</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>見つからない画像はありません。</translation>
    </message>
    <message>
        <source>Edit Layer</source>
        <translation>レイヤーを編集</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>画像を選択</translation>
    </message>
    <message>
        <source>Choose a Sheet of Tiles, or an Image for Each Tile</source>
        <translation>タイルシート、またはタイルごとの画像を選択</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>Offset x</source>
        <translation>オフセット x</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>オフセット y</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Edit Tiles</source>
        <translation>タイルを編集</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 タイル</translation>
    </message>
    <message>
        <source>Implies terrain</source>
        <translation>対応する地形</translation>
    </message>
    <message>
        <source>Draws terrain</source>
        <translation>描画する地形</translation>
    </message>
    <message>
        <source>Pick one tile, or a block of 3×3, 4×4 or 5×3 for automatic edges.</source>
        <translation>タイルを 1 つ、または自動の縁取り用に 3×3、4×4、5×3 のブロックを選んでください。</translation>
    </message>
    <message>
        <source>Sprite of</source>
        <translation>スプライトの対象</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A cell, in pixels of the art</source>
        <translation>1 セルの大きさ (アートのピクセル数)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>アイソメトリック</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>辺の長さ</translation>
    </message>
    <message>
        <source>Layer list</source>
        <translation>レイヤー一覧</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Show in the inspector</source>
        <translation>インスペクターに表示</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>レイヤーを移動</translation>
    </message>
    <message>
        <source>Tile sheet</source>
        <translation>タイルシート</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>ランダムに混ぜる</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Tile &amp;width</source>
        <translation>タイルの幅(&amp;W)</translation>
    </message>
    <message>
        <source>Tile &amp;height</source>
        <translation>タイルの高さ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>余白(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>間隔(&amp;S)</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Right-click: pick.</source>
        <translation>ドラッグで塗る。Shift: 直線。右クリック: 抽出。</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>タイルを塗る</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>地形を塗る</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Drag to erase things of the kind that the stroke starts on.</source>
        <translation>ドラッグを始めた位置のものと同じ種類を消去します。</translation>
    </message>
    <message>
        <source>What Is There</source>
        <translation>そこにあるもの</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Fences and Links</source>
        <translation>柵とリンク</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>This also %1. You can undo it.</source>
        <translation>この操作に伴う変更: %1。元に戻すこともできます。</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>柵</translation>
    </message>
    <message>
        <source>Click an edge or drag along edges. Shift: straight. Ctrl: rectangle. X: reverse.</source>
        <translation>辺をクリック、または辺に沿ってドラッグ。Shift: 直線。Ctrl: 矩形。X: 反転。</translation>
    </message>
    <message>
        <source>Reverse the facing (X)</source>
        <translation>向きを反転 (X)</translation>
    </message>
    <message>
        <source>Place Fences</source>
        <translation>柵を配置</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Click to fill up to fences, steps and other terrain. Right-click: pick.</source>
        <translation>クリックで柵、段差、別の地形まで塗りつぶす。右クリック: 抽出。</translation>
    </message>
    <message>
        <source>The current layer is locked, hidden or not a tile layer.</source>
        <translation>現在のレイヤーはロック中か非表示、またはタイルレイヤーではありません。</translation>
    </message>
    <message>
        <source>Add a tileset to paint tiles.</source>
        <translation>タイルを塗るにはタイルセットを追加してください。</translation>
    </message>
    <message>
        <source>Height Brush</source>
        <translation>高さブラシ</translation>
    </message>
    <message>
        <source>Drag to shape the ground. Ctrl: the other way. Right-click: pick.</source>
        <translation>ドラッグで起伏を作る。Ctrl: 逆方向。右クリック: 抽出。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Change Heights</source>
        <translation>高さを変更</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>柵</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>one way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>両方向</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>移動力 %1</translation>
    </message>
    <message>
        <source>Ctrl-click several terrains to paint a random mix.</source>
        <translation>Ctrl+クリックで複数の地形を選ぶと、ランダムに混ぜて塗れます。</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1に追加</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>図形</translation>
    </message>
    <message>
        <source>Drag to paint a shape. Shift: a square or circle.</source>
        <translation>ドラッグで図形を塗る。Shift: 正方形または円。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>内側も塗る</translation>
    </message>
    <message>
        <source>Paint Shape</source>
        <translation>図形を塗る</translation>
    </message>
    <message>
        <source>Unit Brush</source>
        <translation>ユニットブラシ</translation>
    </message>
    <message>
        <source>Drag to place the chosen team&apos;s units. Right-click: pick.</source>
        <translation>ドラッグで選択中のチームのユニットを配置。右クリック: 抽出。</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>ユニット種別</translation>
    </message>
    <message>
        <source>This map has no teams. Add one in the palette.</source>
        <translation>このマップにはチームがありません。パレットで追加してください。</translation>
    </message>
    <message>
        <source>Place Units</source>
        <translation>ユニットを配置</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rectangle Select</source>
        <translation>矩形選択</translation>
    </message>
    <message>
        <source>Drag to select cells, or to move them. Shift: add. Ctrl: subtract.</source>
        <translation>ドラッグでセルを選択または移動。Shift: 追加。Ctrl: 除外。</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Click to select like cells. Shift: add. Ctrl: subtract.</source>
        <translation>クリックで同じセルを選択。Shift: 追加。Ctrl: 除外。</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>複製(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>マップのサイズを変更</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>幅(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高さ(&amp;H)</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>基準位置</translation>
    </message>
    <message>
        <source>This also %1.
You can undo it.</source>
        <translation>この操作に伴う変更: %1。
元に戻すこともできます。</translation>
    </message>
    <message numerus="yes">
        <source>removes %n object(s)</source>
        <translation>
            <numerusform>オブジェクト %n 個を削除</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Resize Map…</source>
        <translation>マップのサイズを変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>選択範囲で切り抜き(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>切り抜き</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>オブジェクト選択</translation>
    </message>
    <message>
        <source>Click or box to select, drag to move. Shift: add. Ctrl: subtract. X: reverse fences.</source>
        <translation>クリックか矩形で選択、ドラッグで移動。Shift: 追加。Ctrl: 除外。X: 柵を反転。</translation>
    </message>
    <message>
        <source>Reverse Fences</source>
        <translation>柵を反転</translation>
    </message>
    <message>
        <source>There is no room for that here.</source>
        <translation>ここには収まりません。</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>Fence the &amp;Selection</source>
        <translation>選択範囲を柵で囲む(&amp;S)</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Click to place. X, Y: flip. Z: turn. Right-drag: capture. Esc: stop.</source>
        <translation>クリックで配置。X、Y: 反転。Z: 回転。右ドラッグ: 取り込み。Esc: 終了。</translation>
    </message>
    <message>
        <source>Drag with the right button to capture a stamp.</source>
        <translation>右ボタンでドラッグしてスタンプを取り込みます。</translation>
    </message>
    <message>
        <source>With units and points</source>
        <translation>ユニットとポイントを含める</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>This does not fit a board with other cells.</source>
        <translation>セルの形が異なる盤面には置けません。</translation>
    </message>
    <message>
        <source>No Symmetry</source>
        <translation>対称なし</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>上下左右対称</translation>
    </message>
    <message>
        <source>Repeat Turned by 180°</source>
        <translation>180° 回転対称</translation>
    </message>
    <message>
        <source>Repeat Turned by 90°</source>
        <translation>90° 回転対称</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>対称(&amp;Y)</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and no longer opens.</source>
        <translation>%1 は他のプログラムに変更され、開けなくなりました。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have unsaved work in it.</source>
        <translation>%1 は他のプログラムに変更されましたが、未保存の作業があります。</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>ファイルの変更</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>あとで決める</translation>
    </message>
    <message>
        <source>%1 is no longer on disk.</source>
        <translation>%1 はディスク上にありません。</translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk.</source>
        <translation>ディスク上で変更された %1 を再読み込みしました。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>名前を付けてエクスポート…</translation>
    </message>
    <message>
        <source>Export on E&amp;very Save</source>
        <translation>保存のたびにエクスポート(&amp;V)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>形式(&amp;O)</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>含める内容</translation>
    </message>
    <message>
        <source>&amp;Longer side, in pixels</source>
        <translation>長辺のピクセル数(&amp;L)</translation>
    </message>
    <message>
        <source>The picture shows the overlays that are on.</source>
        <translation>画像にはオンになっているオーバーレイが入ります。</translation>
    </message>
    <message>
        <source>This format omits: %1.</source>
        <translation>この形式で省かれるもの: %1。</translation>
    </message>
    <message>
        <source>All maps (%1)</source>
        <translation>すべてのマップ (%1)</translation>
    </message>
    <message>
        <source>Open Map</source>
        <translation>マップを開く</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>新規マップ(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったマップ(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>サンプルを開く(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Save Map</source>
        <translation>マップを保存</translation>
    </message>
    <message>
        <source>Hedgerow map (*.hedge)</source>
        <translation>Hedgerow マップ (*.hedge)</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first.</source>
        <translation>%1 は別のタブで開かれています。先に閉じてください。</translation>
    </message>
    <message>
        <source>The map is not saved. Save As can put it somewhere else.</source>
        <translation>マップは保存されていません。「名前を付けて保存」で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存の作業</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新規マップ</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>盤面(&amp;B)</translation>
    </message>
    <message>
        <source>Square cells</source>
        <translation>正方形セル</translation>
    </message>
    <message>
        <source>Hex cells</source>
        <translation>ヘックスセル</translation>
    </message>
    <message>
        <source>Voronoi cells around points</source>
        <translation>ポイントを囲むボロノイセル</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>並べ方(&amp;L)</translation>
    </message>
    <message>
        <source>Pointy top, odd rows shifted</source>
        <translation>頂点が上、奇数行をずらす</translation>
    </message>
    <message>
        <source>Pointy top, even rows shifted</source>
        <translation>頂点が上、偶数行をずらす</translation>
    </message>
    <message>
        <source>Flat top, odd columns shifted</source>
        <translation>辺が上、奇数列をずらす</translation>
    </message>
    <message>
        <source>Flat top, even columns shifted</source>
        <translation>辺が上、偶数列をずらす</translation>
    </message>
    <message>
        <source>Hedgerow ended with unsaved work in:</source>
        <translation>次のマップに未保存の作業が残ったまま Hedgerow が終了しました:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>次回に確認</translation>
    </message>
    <message>
        <source>No recovery copy was made. %1</source>
        <translation>復元用のコピーを作成できませんでした。%1</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Basic terrains, fences and teams, and no unit types.</source>
        <translation>基本的な地形、柵、チームのみで、ユニット種別はありません。</translation>
    </message>
    <message>
        <source>Diamond tactics</source>
        <translation>ひし形タクティクス</translation>
    </message>
    <message>
        <source>Four-way moves and diamond-shaped attacks, with forts, archers, fliers and a boss.</source>
        <translation>4 方向の移動とひし形の攻撃範囲。砦、弓兵、飛行兵、ボスを含みます。</translation>
    </message>
    <message>
        <source>Hex wargame</source>
        <translation>ヘックスウォーゲーム</translation>
    </message>
    <message>
        <source>Zones of control, terrain defense, rivers along the edges, armour and artillery.</source>
        <translation>支配領域、地形防御、辺に沿った川、機甲部隊、砲兵を含みます。</translation>
    </message>
    <message>
        <source>Squad with cover</source>
        <translation>遮蔽ありの分隊戦</translation>
    </message>
    <message>
        <source>Eight-way moves, line of sight, half and full cover, and ranged weapons.</source>
        <translation>8 方向の移動、視線、半遮蔽と完全遮蔽、遠距離武器を含みます。</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>農場</translation>
    </message>
    <message>
        <source>Pens, hedges and gates, with livestock and predators.</source>
        <translation>囲い、生け垣、門に加え、家畜と捕食者を含みます。</translation>
    </message>
    <message>
        <source>Places and outlines (%1)</source>
        <translation>地点と輪郭 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>There is no text to import.</source>
        <translation>インポートするテキストがありません。</translation>
    </message>
    <message>
        <source>Pasted places</source>
        <translation>貼り付けた地点</translation>
    </message>
    <message>
        <source>&amp;Import Places…</source>
        <translation>地点をインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import Places or an Outline</source>
        <translation>地点または輪郭をインポート</translation>
    </message>
    <message>
        <source>Import Places from the Clip&amp;board…</source>
        <translation>クリップボードから地点をインポート(&amp;B)…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Choose an Outline</source>
        <translation>輪郭を選択</translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson *.json)</source>
        <translation>GeoJSON (*.geojson *.json)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rejected rows and remarks</source>
        <translation>除外された行と注記</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Choose the file&apos;s encoding.</source>
        <translation>ファイルの文字コードを選んでください。</translation>
    </message>
    <message>
        <source>Reading the outline…</source>
        <translation>輪郭を読み込み中…</translation>
    </message>
    <message>
        <source>Choose the latitude and the longitude.</source>
        <translation>緯度と経度を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; Is the Latitude</source>
        <translation>「%1」が緯度</translation>
    </message>
    <message numerus="yes">
        <source>Import Without %n Row(s)</source>
        <translation>
            <numerusform>%n 行を除いてインポート</numerusform>
        </translation>
    </message>
    <message>
        <source>The filters of the last import do not apply: they need the column &quot;%1&quot;.</source>
        <translation>前回のインポートのフィルターは適用されません。列「%1」が必要です。</translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation>マップのプレビュー</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>Swap the Two</source>
        <translation>入れ替える</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>A later import knows each place by this column.</source>
        <translation>再インポート時は、この列で地点を識別します。</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点記号</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>decimal mark</comment>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Letter O means</source>
        <translation>文字 O の意味</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>As in the last import</source>
        <translation>前回のインポートと同じ</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>対象の列</translation>
    </message>
    <message>
        <source>Has the value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Separate several values with |.</source>
        <translation>複数の値は | で区切ります。</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>順位付けの列</translation>
    </message>
    <message>
        <source>Keep the largest</source>
        <translation>上位の件数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Least spacing, km</source>
        <translation>最小間隔 (km)</translation>
    </message>
    <message>
        <source>Import into</source>
        <translation>インポート先</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>This map, as markers</source>
        <translation>このマップ (マーカーとして)</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>このマップ</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>あとで決める</translation>
    </message>
    <message>
        <source>Keep the map&apos;s</source>
        <translation>マップの値を残す</translation>
    </message>
    <message>
        <source>Take the list&apos;s</source>
        <translation>リストの値を採用</translation>
    </message>
    <message>
        <source>Fields that both the map and the list changed. Until you decide, the map keeps its values.</source>
        <translation>マップとリストの両方で変更された項目です。決めるまではマップの値が残ります。</translation>
    </message>
    <message>
        <source>Restore deleted places</source>
        <translation>削除した地点を復元</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影法</translation>
    </message>
    <message>
        <source>Stereographic</source>
        <translation>平射図法</translation>
    </message>
    <message>
        <source>Equirectangular</source>
        <translation>正距円筒図法</translation>
    </message>
    <message>
        <source>Mercator</source>
        <translation>メルカトル図法</translation>
    </message>
    <message>
        <source>Equal-area</source>
        <translation>正積図法</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>Choose GeoJSON…</source>
        <translation>GeoJSON を選択…</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>地物</translation>
    </message>
    <message>
        <source>With none ticked, all make the outline. Type to find one.</source>
        <translation>何も選ばなければ、すべてが輪郭になります。入力して検索できます。</translation>
    </message>
    <message>
        <source>Shape the land with ghost points</source>
        <translation>ゴーストポイントで陸の形を作る</translation>
    </message>
    <message>
        <source>Link islands by sea</source>
        <translation>島を海路でリンク</translation>
    </message>
    <message>
        <source>Show the &amp;terrain</source>
        <translation>地形を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>All levels, each in a tab</source>
        <translation>すべてのレベル (タブごと)</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>対応付け</translation>
    </message>
    <message>
        <source>Click a row&apos;s last two columns to change it. With Shift or Ctrl, change several rows.</source>
        <translation>行の右 2 列をクリックして変更します。Shift や Ctrl で複数の行を変更できます。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>インポートの報告</translation>
    </message>
    <message>
        <source>Everything is kept.</source>
        <translation>すべて保持されます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Hedgerow mapping (*.hedgemapping)</source>
        <translation>Hedgerow の対応付け (*.hedgemapping)</translation>
    </message>
    <message>
        <source>Load Mapping…</source>
        <translation>対応付けを読み込む…</translation>
    </message>
    <message>
        <source>Save Mapping…</source>
        <translation>対応付けを保存…</translation>
    </message>
    <message>
        <source>Use a Ruleset…</source>
        <translation>ルールセットを使う…</translation>
    </message>
    <message>
        <source>Hedgerow ruleset (*.hedgerules)</source>
        <translation>Hedgerow ルールセット (*.hedgerules)</translation>
    </message>
    <message>
        <source>Mapping: %1</source>
        <translation>対応付け: %1</translation>
    </message>
    <message>
        <source>Units: %1. Points: %2. Zones: %3. Fences: %4.</source>
        <translation>ユニット: %1。ポイント: %2。ゾーン: %3。柵: %4。</translation>
    </message>
    <message>
        <source>The other levels have reports too.</source>
        <translation>他のレベルにも報告があります。</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>形で判断</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>変換先</translation>
    </message>
    <message>
        <source>Team or height</source>
        <translation>チームまたは高さ</translation>
    </message>
    <message>
        <source>Import Occupancy</source>
        <translation>配置をインポート</translation>
    </message>
    <message>
        <source>Matrices of numbers (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>数値の行列 (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>A new square map</source>
        <translation>新しい正方形マップ</translation>
    </message>
    <message>
        <source>A new hex map, %1</source>
        <translation>新しいヘックスマップ (%1)</translation>
    </message>
    <message>
        <source>The open map, in place of its units</source>
        <translation>開いているマップ (ユニットを置き換え)</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>インポート先(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>見出し(&amp;L)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>最初の行</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>最初の列</translation>
    </message>
    <message>
        <source>First row and column</source>
        <translation>最初の行と列</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動検出</translation>
    </message>
    <message>
        <source>%1 by %2 numbers</source>
        <translation>%1 × %2 個の数値</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) removed. Undo restores them.</source>
        <translation>
            <numerusform>ユニット %n 体を削除しました。「元に戻す」で復元できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Occupancy…</source>
        <translation>配置をインポート…</translation>
    </message>
    <message>
        <source>property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>セル %1</translation>
    </message>
    <message>
        <source>Edit Cells</source>
        <translation>セルを編集</translation>
    </message>
    <message>
        <source>Edit Terrain</source>
        <translation>地形を編集</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>通行可</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Built-in fence type</source>
        <translation>組み込みの柵の種別</translation>
    </message>
    <message>
        <source>Fence type</source>
        <translation>柵の種別</translation>
    </message>
    <message>
        <source>Edit Fence Type</source>
        <translation>柵の種別を編集</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Edit Team</source>
        <translation>チームを編集</translation>
    </message>
    <message>
        <source>Edit Unit Type</source>
        <translation>ユニット種別を編集</translation>
    </message>
    <message>
        <source>Select a unit, point or fence with the Select Objects tool, or click an entry in the palette.</source>
        <translation>オブジェクト選択ツールでユニット、ポイント、柵を選ぶか、パレットの項目をクリックしてください。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Edit Link</source>
        <translation>リンクを編集</translation>
    </message>
    <message>
        <source>Link from %1 to %2</source>
        <translation>%1 から %2 へのリンク</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n 本のリンク</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap the Ends</source>
        <translation>両端を入れ替える</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>ルールを編集</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Edit Map</source>
        <translation>マップを編集</translation>
    </message>
    <message>
        <source>Hex board, %1 × %2</source>
        <translation>ヘックス盤面、%1 × %2</translation>
    </message>
    <message>
        <source>Square board, %1 × %2</source>
        <translation>正方形の盤面、%1 × %2</translation>
    </message>
    <message>
        <source>Voronoi board</source>
        <translation>ボロノイ盤面</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>オブジェクトを検索</translation>
    </message>
    <message>
        <source>Search names, teams, types and properties</source>
        <translation>名前、チーム、種別、プロパティを検索</translation>
    </message>
    <message>
        <source>Object list</source>
        <translation>オブジェクト一覧</translation>
    </message>
    <message>
        <source>Edit Point</source>
        <translation>ポイントを編集</translation>
    </message>
    <message>
        <source>Edit Unit</source>
        <translation>ユニットを編集</translation>
    </message>
    <message>
        <source>Unit at %1</source>
        <translation>%1 のユニット</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Edit Fence</source>
        <translation>柵を編集</translation>
    </message>
    <message>
        <source>Fence from %1 to %2</source>
        <translation>%1 から %2 への柵</translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s)</source>
        <translation>
            <numerusform>%n 本の柵</numerusform>
        </translation>
    </message>
    <message>
        <source>Reverse the Facing</source>
        <translation>向きを反転</translation>
    </message>
    <message>
        <source>Ruleset</source>
        <translation>ルールセット</translation>
    </message>
    <message>
        <source>Save to the Ruleset</source>
        <translation>ルールセットに保存</translation>
    </message>
    <message>
        <source>Go Back to the Ruleset</source>
        <translation>ルールセットの内容に戻す</translation>
    </message>
    <message>
        <source>Move the Tables to a Ruleset…</source>
        <translation>表をルールセットに移す…</translation>
    </message>
    <message>
        <source>Shared through %1. A change stays in this map until you save it there.</source>
        <translation>%1 で共有しています。変更は、そこへ保存するまでこのマップだけに残ります。</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>共有をやめる</translation>
    </message>
    <message>
        <source>This map differs here from %1.</source>
        <translation>このマップは、ここが %1 と異なります。</translation>
    </message>
    <message>
        <source>Edit Switch</source>
        <translation>スイッチを編集</translation>
    </message>
    <message>
        <source>Switch at %1</source>
        <translation>%1 のスイッチ</translation>
    </message>
    <message>
        <source>Show as on</source>
        <translation>オンとして表示</translation>
    </message>
    <message>
        <source>It opens no door yet. Click a fence with the Switch and Door tool.</source>
        <translation>開く扉はまだありません。「スイッチと扉」ツールで柵をクリックしてください。</translation>
    </message>
    <message>
        <source>Doors that it opens: %1</source>
        <translation>開く扉: %1</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search Actions</source>
        <translation>アクションを検索</translation>
    </message>
    <message>
        <source>&amp;Search Actions…</source>
        <translation>アクションを検索(&amp;S)…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>A new language shows at the next start.
German and Japanese are model-translated.</source>
        <translation>言語の変更は次回の起動時に反映されます。
ドイツ語と日本語はモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Reopen the last maps at start</source>
        <translation>起動時に前回のマップを開く</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>環境設定(&amp;F)…</translation>
    </message>
    <message>
        <source>About Hedgerow</source>
        <translation>Hedgerow について</translation>
    </message>
    <message>
        <source>A level editor that shows how a level plays.</source>
        <translation>レベルの遊ばれ方が見えるレベルエディター。</translation>
    </message>
    <message>
        <source>&amp;About Hedgerow</source>
        <translation>Hedgerow について(&amp;A)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>This key was taken from &quot;%1&quot;.</source>
        <translation>このキーを「%1」から外しました。</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット(&amp;K)…</translation>
    </message>
    <message>
        <source>Play Gravity Puzzle</source>
        <translation>重力パズルをプレイ</translation>
    </message>
    <message>
        <source>Click a group of one colour to clear it. Right-click: take it back. The map is not changed.</source>
        <translation>同じ色のグループをクリックで消去。右クリック: 一手戻す。マップは変わりません。</translation>
    </message>
    <message>
        <source>Click limit</source>
        <translation>クリック上限</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>一手戻す</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>cleared!</source>
        <translation>クリア!</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>残り %n ピース</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>out of clicks with %n piece(s) left</source>
        <translation>
            <numerusform>クリック切れ、残り %n ピース</numerusform>
        </translation>
    </message>
    <message>
        <source>Clicks: %1 of %2, %3</source>
        <translation>クリック: %1 / %2、%3</translation>
    </message>
    <message>
        <source>Drag round an area, or click its corners and then the first or the last again. Right-click: take a corner back.</source>
        <translation>範囲をドラッグで囲むか、頂点を順にクリックし最初か最後の頂点で確定。右クリック: 頂点を戻す。</translation>
    </message>
    <message>
        <source>Add Land</source>
        <translation>陸を追加</translation>
    </message>
    <message>
        <source>Cut Sea</source>
        <translation>海を切り抜く</translation>
    </message>
    <message>
        <source>From GeoJSON…</source>
        <translation>GeoJSON から…</translation>
    </message>
    <message>
        <source>Draw Outline</source>
        <translation>輪郭を描く</translation>
    </message>
    <message>
        <source>Owner Brush</source>
        <translation>所有者ブラシ</translation>
    </message>
    <message>
        <source>Drag to give cells to the chosen team. Ctrl: to nobody. Right-click: pick.</source>
        <translation>ドラッグでセルを選択中のチームのものに。Ctrl: 所有者なし。右クリック: 抽出。</translation>
    </message>
    <message>
        <source>Paint Owner</source>
        <translation>所有者を塗る</translation>
    </message>
    <message>
        <source>Click to add a point, or drag one to move it.</source>
        <translation>クリックでポイントを追加、ドラッグで移動。</translation>
    </message>
    <message>
        <source>Ghost (takes area but makes no cell)</source>
        <translation>ゴースト (領域を占めるがセルにならない)</translation>
    </message>
    <message>
        <source>Snap to cells</source>
        <translation>セルにスナップ</translation>
    </message>
    <message>
        <source>Scatter Points</source>
        <translation>ポイントを散布</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>ポイントを追加</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Relax Points</source>
        <translation>ポイントをならす</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n point(s).</source>
        <translation>
            <numerusform>%n 個のポイントを移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Link Islands</source>
        <translation>島をリンク</translation>
    </message>
    <message>
        <source>All land is joined already.</source>
        <translation>陸地はすべてつながっています。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n sea link(s).</source>
        <translation>
            <numerusform>海路を %n 本追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Scatter Points…</source>
        <translation>ポイントを散布(&amp;S)…</translation>
    </message>
    <message>
        <source>Re&amp;lax Points</source>
        <translation>ポイントをならす(&amp;L)</translation>
    </message>
    <message>
        <source>Link &amp;Islands by Sea</source>
        <translation>島を海路でリンク(&amp;I)</translation>
    </message>
    <message>
        <source>Remove the &amp;Outline</source>
        <translation>輪郭を削除(&amp;O)</translation>
    </message>
    <message>
        <source>Remove Outline</source>
        <translation>輪郭を削除</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>ポイント数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Least spacing</source>
        <translation>最小間隔(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>シード(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Replace the points that are not pinned or ghosts</source>
        <translation>固定とゴースト以外のポイントを置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Replace points</source>
        <translation>ポイントを置き換える</translation>
    </message>
    <message>
        <source>Whether they fit</source>
        <translation>収まるかどうか</translation>
    </message>
    <message>
        <source>They fit.</source>
        <translation>収まります。</translation>
    </message>
    <message>
        <source>List of changes</source>
        <translation>変更の一覧</translation>
    </message>
    <message>
        <source>Show old version</source>
        <translation>古い版を表示</translation>
    </message>
    <message>
        <source>Effects and changes</source>
        <translation>影響と変更</translation>
    </message>
    <message>
        <source>Effects on play</source>
        <translation>プレイへの影響</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影響</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) since %1</source>
        <translation>
            <numerusform>%1 からの変更 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Co&amp;mpare With…</source>
        <translation>比較(&amp;M)…</translation>
    </message>
    <message>
        <source>Compare with Sa&amp;ved</source>
        <translation>保存済みの版と比較(&amp;V)</translation>
    </message>
    <message>
        <source>the last save</source>
        <translation>前回の保存</translation>
    </message>
    <message>
        <source>A unit reaches a cell</source>
        <translation>ユニットがセルに到達する</translation>
    </message>
    <message>
        <source>A unit cannot reach a cell</source>
        <translation>ユニットがセルに到達できない</translation>
    </message>
    <message>
        <source>A unit reaches a cell with no dead end</source>
        <translation>ユニットが行き詰まらずにセルへ到達する</translation>
    </message>
    <message>
        <source>A cell is enclosed</source>
        <translation>セルが囲われている</translation>
    </message>
    <message>
        <source>A unit cannot leave its pen</source>
        <translation>ユニットが囲いから出られない</translation>
    </message>
    <message>
        <source>First contact is not too soon</source>
        <translation>初接敵が早すぎない</translation>
    </message>
    <message>
        <source>A unit is not attacked too soon</source>
        <translation>ユニットへの攻撃が早すぎない</translation>
    </message>
    <message>
        <source>A team is not attacked too soon</source>
        <translation>チームへの攻撃が早すぎない</translation>
    </message>
    <message>
        <source>A team wins a share of battles</source>
        <translation>チームが一定の割合で戦闘に勝つ</translation>
    </message>
    <message>
        <source>Add Expectation</source>
        <translation>期待を追加</translation>
    </message>
    <message>
        <source>&amp;Expect</source>
        <translation>期待(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>ユニット(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Team</source>
        <translation>チーム(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Cell or point</source>
        <translation>セルまたはポイント(&amp;C)</translation>
    </message>
    <message>
        <source>At &amp;least, %</source>
        <translation>下限 %(&amp;L)</translation>
    </message>
    <message>
        <source>At &amp;most, %</source>
        <translation>上限 %(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Within turns</source>
        <translation>最大ターン数(&amp;W)</translation>
    </message>
    <message>
        <source>Not &amp;before turn</source>
        <translation>最も早いターン(&amp;B)</translation>
    </message>
    <message>
        <source>Enemies are &amp;obstacles</source>
        <translation>敵を障害物とする(&amp;O)</translation>
    </message>
    <message>
        <source>This map has no team &quot;%1&quot;.</source>
        <translation>このマップにチーム「%1」はありません。</translation>
    </message>
    <message>
        <source>This map has no cell, point or unit &quot;%1&quot;.</source>
        <translation>このマップに「%1」というセル、ポイント、ユニットはありません。</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>そのセルは盤面にありません。</translation>
    </message>
    <message>
        <source>The least percentage is above the greatest.</source>
        <translation>割合の下限が上限を超えています。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>any</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Expected: %1.</source>
        <translation>期待: %1。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the chosen row with its location, or else all rows</source>
        <translation>選択した行を位置とともにコピーします。選択がなければすべての行</translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1。最初の %2 件を表示</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>Read-On&amp;ly</source>
        <translation>読み取り専用(&amp;L)</translation>
    </message>
    <message>
        <source>This map is read-only. The File menu unlocks it.</source>
        <translation>このマップは読み取り専用です。ファイルメニューで解除できます。</translation>
    </message>
    <message>
        <source>List of problems</source>
        <translation>問題の一覧</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>相手を採用</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>許容…</translation>
    </message>
    <message>
        <source>Expect…</source>
        <translation>期待…</translation>
    </message>
    <message>
        <source>Checks…</source>
        <translation>チェック…</translation>
    </message>
    <message>
        <source>Also list waivers, and the expectations that hold</source>
        <translation>許容済みの問題と、満たされている期待も表示します</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>許容済み</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Unused waiver</source>
        <translation>使われていない許容</translation>
    </message>
    <message>
        <source>This map leaves no way to do that.</source>
        <translation>このマップではその方法がありません。</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>問題を表示</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Add E&amp;xpectation…</source>
        <translation>期待を追加(&amp;X)…</translation>
    </message>
    <message>
        <source>C&amp;hecks…</source>
        <translation>チェック(&amp;H)…</translation>
    </message>
    <message>
        <source>Copied a picture of the view.</source>
        <translation>表示中の画像をコピーしました。</translation>
    </message>
    <message>
        <source>Copy &amp;Location</source>
        <translation>位置をコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>画像をコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Checks for This Map</source>
        <translation>このマップのチェック</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Change Checks</source>
        <translation>チェックを変更</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>許容</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Why this is as it should be (required)</source>
        <translation>これで正しい理由 (必須)</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>対象(&amp;F)</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>これだけ</translation>
    </message>
    <message>
        <source>All of its kind</source>
        <translation>同じ種類すべて</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Run or cancel battles</source>
        <translation>戦闘を実行またはキャンセル</translation>
    </message>
    <message>
        <source>Battles played</source>
        <translation>実行済みの戦闘</translation>
    </message>
    <message>
        <source>Battle summary</source>
        <translation>戦闘の概要</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Battle to replay</source>
        <translation>再生する戦闘</translation>
    </message>
    <message>
        <source>The players are simple: each unit walks to the nearest enemy and attacks. None seeks cover, retreats or looks for a switch. Use the rates to compare versions of a map, not to predict people.</source>
        <translation>プレイヤーは単純で、各ユニットは最寄りの敵に近づいて攻撃します。遮蔽の利用、退却、スイッチの探索はしません。勝率は人のプレイの予測ではなく、マップの版の比較に使ってください。</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>ターン上限</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A battle needs units of two teams that are not allies.</source>
        <translation>戦闘には、同盟していない 2 チームのユニットが必要です。</translation>
    </message>
    <message>
        <source>Battles played from the start: %1.</source>
        <translation>開始状態から実行した戦闘: %1 回。</translation>
    </message>
    <message>
        <source>Switches already on: %1.</source>
        <translation>最初からオンのスイッチ: %1。</translation>
    </message>
    <message>
        <source>A draw is undecided after turn %1.</source>
        <translation>ターン %1 を終えても決着しなければ引き分けです。</translation>
    </message>
    <message>
        <source>The map or its switches changed. Run the battles again.</source>
        <translation>マップかスイッチが変更されました。戦闘を再実行してください。</translation>
    </message>
    <message>
        <source>Run Battles</source>
        <translation>戦闘を実行</translation>
    </message>
    <message>
        <source>Show where units die</source>
        <translation>ユニットが倒れた場所を表示</translation>
    </message>
    <message>
        <source>Replay Battle</source>
        <translation>戦闘を再生</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>%1 hostile, %2 friendly</source>
        <translation>敵 %1、味方 %2</translation>
    </message>
    <message>
        <source>Area Effect</source>
        <translation>範囲効果</translation>
    </message>
    <message>
        <source>Gold cells are best. Click a unit to aim as it, or the ground to aim anywhere for the chosen team.</source>
        <translation>金色のセルが最適。ユニットをクリックでその視点、地面をクリックで選択中のチームとして狙います。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>%1 can catch no enemy</source>
        <translation>%1 はどの敵も巻き込めません</translation>
    </message>
    <message>
        <source>Best for %1: %2</source>
        <translation>%1 の最善: %2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Shows the units that have arrived by this turn. Nobody moves.</source>
        <translation>このターンまでに登場したユニットを表示します。ユニットは移動しません。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Shows the map with this switch on and its doors open</source>
        <translation>このスイッチがオンで、その扉が開いた状態のマップを表示します</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Click a cell to see where the selected unit can get stuck on its way there.</source>
        <translation>セルをクリックすると、選択中のユニットがそこへ向かう途中で行き詰まる場所を表示します。</translation>
    </message>
    <message>
        <source>Drag from cell to cell. Click a link to edit it. Right-click: remove.</source>
        <translation>セルからセルへドラッグ。リンクをクリックで編集。右クリック: 削除。</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>一方通行</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>リンクを追加</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>リンクを削除</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>経路なし</translation>
    </message>
    <message numerus="yes">
        <source>Cost %1, %n turn(s)</source>
        <translation>
            <numerusform>コスト %1、%n ターン</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost %1, but part of it is too long for one turn</source>
        <translation>コスト %1。ただし 1 ターンでは越えられない区間があります</translation>
    </message>
    <message>
        <source>%1 (default abilities)</source>
        <translation>%1 (既定の能力)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Drag, or click two cells. It moves as the unit that it starts on, or else the selected one.</source>
        <translation>ドラッグするか 2 つのセルをクリック。始点のユニット、なければ選択中のユニットとして測ります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no cost. Type a number from %2 to %3, or x for impassable.</source>
        <translation>「%1」はコストではありません。%2 から %3 の数値か、通行不可を表す x を入力してください。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Edit Movement Cost</source>
        <translation>移動コストを編集</translation>
    </message>
    <message>
        <source>Costs by unit type and terrain</source>
        <translation>ユニット種別と地形ごとのコスト</translation>
    </message>
    <message>
        <source>Type a cost, or x for impassable. Grey costs follow the default; Delete restores it.</source>
        <translation>コストか、通行不可を表す x を入力します。灰色のコストは既定に従います。Delete で既定に戻ります。</translation>
    </message>
    <message>
        <source>Movement Costs</source>
        <translation>移動コスト</translation>
    </message>
    <message>
        <source>Turn %1. No attack yet.</source>
        <translation>ターン %1。まだ攻撃はありません。</translation>
    </message>
    <message>
        <source>Turn %1. A unit can attack from the start.</source>
        <translation>ターン %1。最初から攻撃できるユニットがいます。</translation>
    </message>
    <message>
        <source>Turn %1. First attack in turn %2.</source>
        <translation>ターン %1。最初の攻撃はターン %2。</translation>
    </message>
    <message>
        <source>Turn %1 of %2.</source>
        <translation>ターン %1 / %2。</translation>
    </message>
    <message>
        <source>A draw after turn %1.</source>
        <translation>ターン %1 を終えて引き分け。</translation>
    </message>
    <message>
        <source>Won by %1 in turn %2.</source>
        <translation>ターン %2 で %1 が勝利。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>模擬戦</translation>
    </message>
    <message>
        <source>Plays on a copy. Enter: play or pause. Full stop: step. Esc: reset.</source>
        <translation>コピー上で再生。Enter: 再生/一時停止。ピリオド: 1 ターン進める。Esc: リセット。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Battle %1:</source>
        <translation>戦闘 %1:</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Switch and Door</source>
        <translation>スイッチと扉</translation>
    </message>
    <message>
        <source>Click a cell for a switch, then a fence to make it a door. Drag: move. Right-click: remove.</source>
        <translation>セルをクリックしてスイッチを置き、柵をクリックして扉にします。ドラッグ: 移動。右クリック: 削除。</translation>
    </message>
    <message>
        <source>Move Switch</source>
        <translation>スイッチを移動</translation>
    </message>
    <message>
        <source>Add Switch</source>
        <translation>スイッチを追加</translation>
    </message>
    <message>
        <source>Remove Switch</source>
        <translation>スイッチを削除</translation>
    </message>
    <message>
        <source>First click a switch, or a cell to add one.</source>
        <translation>先にスイッチをクリックするか、セルをクリックして追加してください。</translation>
    </message>
    <message>
        <source>Remove Door</source>
        <translation>扉を削除</translation>
    </message>
    <message>
        <source>Make Door</source>
        <translation>扉にする</translation>
    </message>
    <message>
        <source>%1% (%2–%3)</source>
        <translation>%1% (%2～%3)</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>The error bars and the figures in brackets are 95% confidence intervals.</source>
        <translation>エラーバーと括弧内の数値は 95% 信頼区間です。</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Under the pointer</source>
        <translation>ポインターの位置</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>A cell such as 3,4, a point, or a unit:</source>
        <translation>セル (3,4 など)、ポイント、またはユニット:</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fit Map in View</source>
        <translation>マップ全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Go &amp;To…</source>
        <translation>移動(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>Iso&amp;metric</source>
        <translation>アイソメトリック(&amp;M)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>メイン</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>リセット: %1</translation>
    </message>
    <message>
        <source>Use the type&apos;s value, or the default</source>
        <translation>種別の値または既定値を使う</translation>
    </message>
    <message>
        <source>A symbol is one character other than a space.</source>
        <translation>記号は空白以外の 1 文字です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken. Choose another.</source>
        <translation>「%1」は使われています。別のものにしてください。</translation>
    </message>
    <message>
        <source>The minimum must not be above the maximum.</source>
        <translation>最小値は最大値以下にしてください。</translation>
    </message>
    <message>
        <source>Use the terrain&apos;s cost</source>
        <translation>地形のコストを使う</translation>
    </message>
    <message>
        <source>Use the usual colour</source>
        <translation>標準の色を使う</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 を探す</translation>
    </message>
    <message>
        <source>Relink Image</source>
        <translation>画像を再リンク</translation>
    </message>
    <message>
        <source>Add New Tiles</source>
        <translation>新しいタイルを追加</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (見つかりません)</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>ツールオプション</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>ファイルを置き換え</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか?</translation>
    </message>
    <message>
        <source>A choice needs at least one option.</source>
        <translation>選択肢が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>はい/いいえ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択式</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>型(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>選択肢(&amp;O)</translation>
    </message>
    <message>
        <source>With commas between them</source>
        <translation>カンマで区切ります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>「%1」は整数ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>Edit the options</source>
        <translation>選択肢を編集</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>オブジェクト「%1」はありません</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>Add Property…</source>
        <translation>プロパティを追加…</translation>
    </message>
    <message numerus="yes">
        <source>turns %n cell(s) into %1</source>
        <translation>
            <numerusform>%n セルを %1 に変更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n unit(s)</source>
        <translation>
            <numerusform>ユニット %n 体を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes %n unit(s)</source>
        <translation>
            <numerusform>ユニット %n 体を変更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n fence(s)</source>
        <translation>
            <numerusform>柵 %n 本を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n link(s)</source>
        <translation>
            <numerusform>リンク %n 本を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shrinks %n zone(s)</source>
        <translation>
            <numerusform>ゾーン %n 個を縮小</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>removes %n pen name(s)</source>
        <translation>
            <numerusform>囲いの名前 %n 個を削除</numerusform>
        </translation>
    </message>
    <message>
        <source>erases its tiles from all layers</source>
        <translation>そのタイルをすべてのレイヤーから消去</translation>
    </message>
    <message numerus="yes">
        <source>changes %n unit type(s)</source>
        <translation>
            <numerusform>ユニット種別 %n 個を変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Maps to open.</source>
        <translation>開くマップ。</translation>
    </message>
    <message>
        <source>Open maps so that they cannot be changed.</source>
        <translation>マップを変更できない状態で開きます。</translation>
    </message>
    <message>
        <source>Go to a cell such as 3,4, a point, or a unit.</source>
        <translation>セル (3,4 など)、ポイント、ユニットへ移動します。</translation>
    </message>
    <message>
        <source>Show what has changed since an older version.</source>
        <translation>古い版からの変更を表示します。</translation>
    </message>
    <message>
        <source>Hide or Show Panels</source>
        <translation>パネルの表示を切り替え</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>(read-only)</source>
        <translation>(読み取り専用)</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>最近使ったマップ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>See how a level plays while you draw it.</source>
        <translation>描きながら、レベルの遊ばれ方が見える。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>Fence</name>
    <message>
        <source>Fence type</source>
        <translation>柵の種別</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>開くスイッチ</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>通行</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>追加コスト</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Encloses</source>
        <translation>囲いになる</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>視線を遮る</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>遮蔽</translation>
    </message>
</context>
<context>
    <name>FormatTr</name>
    <message>
        <source>waived</source>
        <translation>許容済み</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Map checks</source>
        <translation>マップのチェック</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>このサイズの画像にはメモリが足りません。</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled マップ</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled マップ (JSON)</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 画像</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>git has left a merge conflict here</source>
        <translation>ここに Git のマージ競合が残っています</translation>
    </message>
    <message>
        <source>it cannot hold comments</source>
        <translation>コメントは書けません</translation>
    </message>
    <message>
        <source>no comma may come before this bracket</source>
        <translation>この括弧の前にコンマは置けません</translation>
    </message>
    <message>
        <source>the file ends before the document does</source>
        <translation>ドキュメントの途中でファイルが終わっています</translation>
    </message>
    <message>
        <source>invalid literal &quot;%1&quot;</source>
        <translation>無効なリテラル「%1」</translation>
    </message>
    <message>
        <source>a closing quote is missing, or a control character is not escaped</source>
        <translation>閉じ引用符がないか、制御文字がエスケープされていません</translation>
    </message>
    <message>
        <source>the text is larger than the limit of 512 MiB</source>
        <translation>テキストが上限の 512 MiB を超えています</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1 levels</source>
        <translation>入れ子が上限の %1 段を超えています</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>有効な JSON ではありません: %1</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>true か false にしてください</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>引用符で囲んだテキストにしてください</translation>
    </message>
    <message>
        <source>must be a whole number that fits in 64 bits</source>
        <translation>64 ビットに収まる整数にしてください</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>整数にしてください</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>数値にしてください</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>この数値は大きすぎます</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>%1 から %2 の範囲にしてください</translation>
    </message>
    <message numerus="yes">
        <source>must have at most %n decimal place(s)</source>
        <translation>
            <numerusform>小数は %n 桁までにしてください</numerusform>
        </translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>[ ] で囲んだリストにしてください</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>{ } で囲んだオブジェクトにしてください</translation>
    </message>
    <message numerus="yes">
        <source>must have at least %n item(s)</source>
        <translation>
            <numerusform>要素が %n 個以上必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>must have %n item(s), not %1</source>
        <translation>
            <numerusform>要素は %1 個ではなく %n 個必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>「%1」がありません</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>このキーは重複しています</translation>
    </message>
    <message>
        <source>this key is not known here</source>
        <translation>このキーはここでは使えません</translation>
    </message>
    <message>
        <source>%1 is not a number that a file can hold</source>
        <translation>%1 はファイルに保存できる数値ではありません</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>有効な XML ではありません: %1</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>実体宣言には対応していません</translation>
    </message>
    <message>
        <source>%1 is off the board, which runs from 0,0 to %2,%3</source>
        <translation>%1 は盤面 (0,0 から %2,%3) の外です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a cell such as 3,4 nor the id of a point</source>
        <translation>「%1」は 3,4 のようなセルでも、ポイントの ID でもありません</translation>
    </message>
    <message>
        <source>there is no point &quot;%1&quot;</source>
        <translation>ポイント「%1」はありません</translation>
    </message>
    <message>
        <source>point &quot;%1&quot; has no cell on the board</source>
        <translation>ポイント「%1」には盤面上のセルがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is %3 with a decimal point, and %4 with a decimal comma. Set &quot;Decimal mark&quot; (--decimal-mark) to point or comma.</source>
        <translation>列「%2」の「%1」は、小数点がピリオドなら %3、カンマなら %4 です。「小数点記号」(--decimal-mark) をポイント (point) かカンマ (comma) に設定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is read as %3, since the table has decimal points. With --decimal-mark comma it is %4.</source>
        <translation>表の小数点がピリオドのため、列「%2」の「%1」は %3 として読み込みます。--decimal-mark comma を指定すると %4 になります。</translation>
    </message>
    <message>
        <source>Found no latitude and longitude in degrees among the columns: %1.</source>
        <translation>度単位の緯度と経度が次の列に見つかりません: %1。</translation>
    </message>
    <message>
        <source>Either &quot;%1&quot; or &quot;%2&quot; could be the latitude.</source>
        <translation>「%1」と「%2」のどちらも緯度の可能性があります。</translation>
    </message>
    <message>
        <source>Several columns could be the latitude and the longitude: %1.</source>
        <translation>緯度と経度の候補となる列が複数あります: %1。</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; as the latitude, since &quot;%2&quot; goes past 90°.</source>
        <translation>「%2」は 90° を超えるため、「%1」を緯度としました。</translation>
    </message>
    <message>
        <source>Took &quot;%1&quot; as the latitude and &quot;%2&quot; as the longitude.</source>
        <translation>「%1」を緯度、「%2」を経度としました。</translation>
    </message>
    <message>
        <source>The latitude and the longitude cannot be the same column.</source>
        <translation>緯度と経度に同じ列は使えません。</translation>
    </message>
    <message>
        <source>has no column &quot;%1&quot;. Its columns are: %2.</source>
        <translation>列「%1」はありません。含まれる列: %2。</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>Line %1 is a comment or a repeated header.</source>
        <translation>%1 行目はコメントか、見出しの繰り返しです。</translation>
    </message>
    <message>
        <source>it has %1 fields where the table has %2; a field that holds the separator needs quotes</source>
        <translation>表は %2 列ですが、この行は %1 列です。区切り文字を含む値には引用符が必要です</translation>
    </message>
    <message>
        <source>Line %1 is a title.</source>
        <translation>%1 行目はタイトルです。</translation>
    </message>
    <message>
        <source>the coordinates are not longitude and latitude; save them as WGS 84</source>
        <translation>座標が経度と緯度ではありません。WGS 84 で保存してください</translation>
    </message>
    <message>
        <source>GeoJSON is in longitude and latitude, and this map has no projection. Importing places or an outline gives it one.</source>
        <translation>GeoJSON は経度と緯度を使いますが、このマップには投影法がありません。地点か輪郭をインポートすると設定されます。</translation>
    </message>
    <message>
        <source>at least %1 km apart</source>
        <translation>間隔 %1 km 以上</translation>
    </message>
    <message>
        <source>the largest %1 by %2</source>
        <translation>%2 の上位 %1 件</translation>
    </message>
    <message>
        <source>it has no geometry</source>
        <translation>ジオメトリがありません</translation>
    </message>
    <message>
        <source>it is a %1, not a point</source>
        <translation>点ではなく %1 です</translation>
    </message>
    <message>
        <source>it is not a record</source>
        <translation>レコードではありません</translation>
    </message>
    <message>
        <source>the outline has more corners than the limit of %1</source>
        <translation>輪郭の頂点数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a ring needs at least three corners</source>
        <translation>リングには頂点が 3 つ以上必要です</translation>
    </message>
    <message>
        <source>must be [longitude, latitude]</source>
        <translation>[経度, 緯度] にしてください</translation>
    </message>
    <message>
        <source>The outline reaches round the back of this map&apos;s projection. Import it into a new map, or choose fewer features.</source>
        <translation>輪郭がこのマップの投影の裏側まで回り込んでいます。新しいマップにインポートするか、地物を減らしてください。</translation>
    </message>
    <message>
        <source>The outline reaches too far round the globe for this projection.</source>
        <translation>この投影法には輪郭の範囲が広すぎます。</translation>
    </message>
    <message>
        <source>holds no GeoJSON polygon to use as an outline.</source>
        <translation>輪郭に使える GeoJSON ポリゴンがありません。</translation>
    </message>
    <message>
        <source>The outline has no area.</source>
        <translation>輪郭に面積がありません。</translation>
    </message>
    <message>
        <source>The outline has more corners than the limit of %1.</source>
        <translation>輪郭の頂点数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The map has another projection already, which an import keeps.</source>
        <translation>マップにはすでに別の投影法があり、インポートしても変わりません。</translation>
    </message>
    <message>
        <source>Only a Voronoi board can have an outline.</source>
        <translation>輪郭を持てるのはボロノイ盤面だけです。</translation>
    </message>
    <message>
        <source>the projection cannot show it</source>
        <translation>この投影法では表せません</translation>
    </message>
    <message>
        <source>The map would have more points than the limit of %1.</source>
        <translation>マップのポイント数が上限の %1 を超えてしまいます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; replaces the distant &quot;%2&quot;, since both have the key %3</source>
        <translation>キー %3 が同じため、「%1」が離れた位置の「%2」を置き換えます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is added as a new place, %2 km from the one of that name</source>
        <translation>「%1」を、同名の地点から %2 km 離れた新しい地点として追加します</translation>
    </message>
    <message numerus="yes">
        <source>the map keeps %n place(s) that the list no longer has: %1</source>
        <translation>
            <numerusform>リストからなくなった %n 地点はマップに残ります: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the position of &quot;%2&quot;</source>
        <translation>「%1」は「%2」と同じ位置です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the position of &quot;%2&quot;, so it is kept but has no cell</source>
        <translation>「%1」は「%2」と同じ位置のため、セルなしで残します</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies off the board</source>
        <translation>「%1」は盤面の外にあります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too far outside the outline, so it is kept but has no cell</source>
        <translation>「%1」は輪郭から離れすぎているため、セルなしで残します</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) added</source>
        <translation>
            <numerusform>%n 地点を追加</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 件を更新</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 件は変更なし</translation>
    </message>
    <message>
        <source>%1 deleted earlier</source>
        <translation>%1 件は削除済み</translation>
    </message>
    <message>
        <source>%1 filtered out</source>
        <translation>%1 件をフィルターで除外</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 件は不正</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s)</source>
        <translation>
            <numerusform>%n 件の競合</numerusform>
        </translation>
    </message>
    <message>
        <source>no value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>conflict in %1 of &quot;%2&quot;: the map&apos;s %3 is replaced by the list&apos;s %4</source>
        <translation>「%2」の %1 が競合: マップの %3 をリストの %4 で置き換えます</translation>
    </message>
    <message>
        <source>conflict in %1 of &quot;%2&quot;: the map keeps %3, and the list has %4</source>
        <translation>「%2」の %1 が競合: マップは %3 のままで、リストは %4 です</translation>
    </message>
    <message>
        <source>%1: record %2</source>
        <translation>%1: レコード %2</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1: %2 行目</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>レコード %1</translation>
    </message>
    <message>
        <source>has more columns than the limit of %1</source>
        <translation>列数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>Not imported: %1.</source>
        <translation>インポートされないもの: %1。</translation>
    </message>
    <message>
        <source>has more rows than the limit of %1</source>
        <translation>行数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>is a workbook or an archive. Save the sheet as CSV, or unpack the file inside.</source>
        <translation>ブックまたはアーカイブです。シートを CSV で保存するか、中のファイルを展開してください。</translation>
    </message>
    <message>
        <source>holds no places.</source>
        <translation>地点がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a number, so it cannot be ranked</source>
        <translation>列「%2」の「%1」は数値ではないため、順位を付けられません</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; is empty, so the row is ranked last and filtered out</source>
        <translation>列「%1」が空のため、この行は最下位となり除外されます</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot; is not applied to &quot;%2&quot;. If it contains the hemisphere, rename it to &quot;hemisphere&quot;.</source>
        <translation>列「%1」は「%2」に適用されません。半球を表す列なら、名前を &quot;hemisphere&quot; に変更してください。</translation>
    </message>
    <message>
        <source>All values of &quot;%1&quot; are negative. They are read as lying in the hemisphere that the header names.</source>
        <translation>「%1」の値はすべて負です。見出しが示す半球の値として読み込みます。</translation>
    </message>
    <message>
        <source>The negative values of &quot;%1&quot; are read as lying opposite the hemisphere that the header names.</source>
        <translation>「%1」の負の値は、見出しが示す半球とは反対側の値として読み込みます。</translation>
    </message>
    <message>
        <source>it has no latitude</source>
        <translation>緯度がありません</translation>
    </message>
    <message>
        <source>it has no longitude</source>
        <translation>経度がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a latitude</source>
        <translation>「%1」は緯度ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a longitude</source>
        <translation>「%1」は経度ではありません</translation>
    </message>
    <message>
        <source>longitude &quot;%1&quot; has the hemisphere O, which is east in German and Dutch but west in French, Italian, Portuguese and Spanish. Set &quot;Letter O means&quot; (--letter-o) to east or west.</source>
        <translation>経度「%1」の半球 O は、ドイツ語とオランダ語では東、フランス語、イタリア語、ポルトガル語、スペイン語では西を表します。「文字 O の意味」(--letter-o) を東 (east) か西 (west) に設定してください。</translation>
    </message>
    <message>
        <source>the sign of &quot;%1&quot; contradicts its hemisphere</source>
        <translation>「%1」の符号が半球と矛盾しています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no hemisphere</source>
        <translation>「%1」に半球の指定がありません</translation>
    </message>
    <message>
        <source>latitude %1 is not between -90 and 90</source>
        <translation>緯度 %1 は -90 から 90 の範囲外です</translation>
    </message>
    <message>
        <source>longitude %1 is not between -180 and 180</source>
        <translation>経度 %1 は -180 から 180 の範囲外です</translation>
    </message>
    <message>
        <source>it gives &quot;%1&quot; twice</source>
        <translation>「%1」が 2 回あります</translation>
    </message>
    <message>
        <source>its bracket is never closed</source>
        <translation>括弧が閉じられていません</translation>
    </message>
    <message>
        <source>this XML is neither GPX nor KML</source>
        <translation>この XML は GPX でも KML でもありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not longitude,latitude with decimal points</source>
        <translation>「%1」は小数点を使った「経度,緯度」の形ではありません</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>オブジェクト「%1」はありません</translation>
    </message>
    <message>
        <source>point &quot;%1&quot; is a ghost, so it has no cell</source>
        <translation>ポイント「%1」はゴーストなのでセルがありません</translation>
    </message>
    <message>
        <source>this needs a square board</source>
        <translation>これには正方形の盤面が必要です</translation>
    </message>
    <message>
        <source>this needs a hex board</source>
        <translation>ヘックスの盤面が必要です</translation>
    </message>
    <message>
        <source>this needs a Voronoi board</source>
        <translation>ボロノイ盤面が必要です</translation>
    </message>
    <message>
        <source>this needs a square or hex board</source>
        <translation>正方形かヘックスの盤面が必要です</translation>
    </message>
    <message>
        <source>must be one printable character other than a space</source>
        <translation>空白以外の表示可能な 1 文字にしてください</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>そのセルは盤面にありません。</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>空にはできません</translation>
    </message>
    <message>
        <source>must be one or two letters from a to z</source>
        <translation>a から z の 1 文字または 2 文字にしてください</translation>
    </message>
    <message>
        <source>no tileset has the tile &quot;%1&quot;</source>
        <translation>タイル「%1」を含むタイルセットはありません</translation>
    </message>
    <message>
        <source>has more entries than the limit of %1</source>
        <translation>項目数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a tile layer needs a square or hex board</source>
        <translation>タイルレイヤーには正方形かヘックスの盤面が必要です</translation>
    </message>
    <message>
        <source>this is not a Hedgerow map: &quot;format&quot; must be &quot;hedgerow&quot;</source>
        <translation>Hedgerow のマップではありません。&quot;format&quot; は &quot;hedgerow&quot; である必要があります</translation>
    </message>
    <message>
        <source>must be [minX, minY, maxX, maxY], each maximum above its minimum</source>
        <translation>[minX, minY, maxX, maxY] とし、最大値は最小値より大きくしてください</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>0 より大きくしてください</translation>
    </message>
    <message>
        <source>a polygon needs an outer ring</source>
        <translation>ポリゴンには外側のリングが必要です</translation>
    </message>
    <message>
        <source>a link must join two different cells</source>
        <translation>リンクは異なる 2 つのセルを結ぶ必要があります</translation>
    </message>
    <message>
        <source>a unit of size %1 does not fit on the board here</source>
        <translation>サイズ %1 のユニットは、この位置では盤面に収まりません</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; already stands on this cell</source>
        <translation>このセルにはすでにユニット「%1」がいます</translation>
    </message>
    <message>
        <source>this unit overlaps unit &quot;%1&quot; at %2</source>
        <translation>このユニットは %2 でユニット「%1」と重なっています</translation>
    </message>
    <message>
        <source>there is already a fence on this edge</source>
        <translation>この辺にはすでに柵があります</translation>
    </message>
    <message>
        <source>%1 is not a neighbour of %2</source>
        <translation>%1 は %2 に隣接していません</translation>
    </message>
    <message>
        <source>must have one of the keys %1</source>
        <translation>キー %1 のいずれかが必要です</translation>
    </message>
    <message>
        <source>must be true, false, a number or text</source>
        <translation>true、false、数値、テキストのいずれかにしてください</translation>
    </message>
    <message>
        <source>with those that are built in or shared, has more entries than the limit of %1</source>
        <translation>組み込みと共有のものを合わせると、項目数が上限の %1 を超えます</translation>
    </message>
    <message>
        <source>must have at least one terrain</source>
        <translation>地形が 1 つ以上必要です</translation>
    </message>
    <message>
        <source>a merge conflict can only be resolved</source>
        <translation>マージ競合は解決するしかありません</translation>
    </message>
    <message>
        <source>must have either &quot;unit&quot; or &quot;team&quot;</source>
        <translation>&quot;unit&quot; か &quot;team&quot; のどちらか一方が必要です</translation>
    </message>
    <message numerus="yes">
        <source>must have %n character(s), not %1</source>
        <translation>
            <numerusform>%1 文字ではなく %n 文字必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>no terrain has the symbol &quot;%1&quot; (at x = %2)</source>
        <translation>記号「%1」の地形はありません (x = %2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (at x = %2) is not a height: use 0 to 9 and a to z</source>
        <translation>「%1」(x = %2) は高さではありません。0 から 9 と a から z を使ってください</translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#80c0ff&quot;</source>
        <translation>&quot;#80c0ff&quot; のような色にしてください</translation>
    </message>
    <message>
        <source>this map needs a newer Hedgerow: it has version %1, and this program reads up to version %2</source>
        <translation>このマップには新しい Hedgerow が必要です。マップはバージョン %1 で、このプログラムが読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation>%1 のいずれかにしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used twice</source>
        <translation>「%1」が重複しています</translation>
    </message>
    <message>
        <source>The map would be larger than the limit of 512 MiB.</source>
        <translation>マップが上限の 512 MiB を超えてしまいます。</translation>
    </message>
    <message>
        <source>only projects of LDtk 1.x can be read</source>
        <translation>読み込めるのは LDtk 1.x のプロジェクトだけです</translation>
    </message>
    <message>
        <source>this project has no level</source>
        <translation>このプロジェクトにはレベルがありません</translation>
    </message>
    <message>
        <source>Fields that are kept as JSON text</source>
        <translation>JSON テキストとして保持するフィールド</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>保持されないもの</translation>
    </message>
    <message>
        <source>holds %1 of the %2 tiles that its size calls for</source>
        <translation>サイズに必要な %2 タイルのうち %1 個しかありません</translation>
    </message>
    <message>
        <source>Layers on another grid, read at the middle of each cell</source>
        <translation>グリッドが異なり、各セルの中央で読み取ったレイヤー</translation>
    </message>
    <message>
        <source>Layers whose tiles are kept without the rules that placed them</source>
        <translation>配置ルールを除き、タイルだけを保持するレイヤー</translation>
    </message>
    <message>
        <source>has no level &quot;%1&quot;. Its levels are: %2.</source>
        <translation>レベル「%1」はありません。含まれるレベル: %2。</translation>
    </message>
    <message>
        <source>Other levels, which --level chooses</source>
        <translation>--level で選べる他のレベル</translation>
    </message>
    <message>
        <source>Layers whose terrain a higher layer replaces in places</source>
        <translation>地形の一部が上のレイヤーに置き換えられるレイヤー</translation>
    </message>
    <message>
        <source>The map would have more terrains than the limit of %1.</source>
        <translation>マップの地形数が上限の %1 を超えてしまいます。</translation>
    </message>
    <message>
        <source>New terrains that cost 1</source>
        <translation>コスト 1 の新しい地形</translation>
    </message>
    <message>
        <source>New terrains that are impassable</source>
        <translation>通行不可の新しい地形</translation>
    </message>
    <message>
        <source>Left out by the mapping</source>
        <translation>対応付けにより除外</translation>
    </message>
    <message>
        <source>Kept only as points</source>
        <translation>ポイントとしてのみ保持</translation>
    </message>
    <message>
        <source>References to objects that are not in the map</source>
        <translation>マップにないオブジェクトへの参照</translation>
    </message>
    <message>
        <source>the map ends after %1 of its %2 rows</source>
        <translation>マップが %2 行のうち %1 行で終わっています</translation>
    </message>
    <message>
        <source>there are more rows than the height of %1</source>
        <translation>行数が高さの %1 を超えています</translation>
    </message>
    <message>
        <source>this is not a Moving AI map: it must start with &quot;type octile&quot;</source>
        <translation>Moving AI のマップではありません。&quot;type octile&quot; で始まる必要があります</translation>
    </message>
    <message>
        <source>expected &quot;height&quot; or &quot;width&quot; with a number, or &quot;map&quot;</source>
        <translation>数値付きの &quot;height&quot; か &quot;width&quot;、または &quot;map&quot; が必要です</translation>
    </message>
    <message>
        <source>&quot;height&quot; and &quot;width&quot; must come before &quot;map&quot;</source>
        <translation>&quot;height&quot; と &quot;width&quot; は &quot;map&quot; より前に必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (at x = %2) is not one of . G S W T @ O</source>
        <translation>「%1」(x = %2) は . G S W T @ O のいずれでもありません</translation>
    </message>
    <message>
        <source>has %1 numbers, but the board has %2 cells</source>
        <translation>数値は %1 個ですが、盤面は %2 セルです</translation>
    </message>
    <message>
        <source>is %1 by %2, but the board is %3 by %4</source>
        <translation>大きさは %1 × %2 ですが、盤面は %3 × %4 です</translation>
    </message>
    <message>
        <source>needs %1 teams, which is more than the limit of %2</source>
        <translation>%1 チームが必要で、上限の %2 を超えています</translation>
    </message>
    <message>
        <source>holds no numbers</source>
        <translation>数値がありません</translation>
    </message>
    <message>
        <source>gives more units than the limit of %1</source>
        <translation>ユニット数が上限の %1 を超えます</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 cells a side</source>
        <translation>一辺 %1 セルの上限を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a whole number of up to 9 digits</source>
        <translation>列 %2 の「%1」は 9 桁までの整数ではありません</translation>
    </message>
    <message>
        <source>there are more units than the limit of %1</source>
        <translation>ユニット数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>this row has %1 columns, but the first has %2</source>
        <translation>この行は %1 列ですが、最初の行は %2 列です</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1</source>
        <translation>入れ子が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>Groups, whose settings went to their layers</source>
        <translation>設定を各レイヤーに移したグループ</translation>
    </message>
    <message>
        <source>its tiles would take more than the limit of 512 MiB</source>
        <translation>タイルが上限の 512 MiB を超えてしまいます</translation>
    </message>
    <message>
        <source>this is not a map of Tiled: it has no orientation</source>
        <translation>Tiled のマップではありません。orientation がありません</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not supported; orthogonal, isometric and hexagonal are</source>
        <translation>orientation「%1」には対応していません。対応するのは orthogonal、isometric、hexagonal です</translation>
    </message>
    <message>
        <source>its chunks span more than the limit of %1 cells a side</source>
        <translation>チャンクの範囲が一辺 %1 セルの上限を超えています</translation>
    </message>
    <message>
        <source>The cell that has become 0,0</source>
        <translation>0,0 になったセル</translation>
    </message>
    <message>
        <source>Not kept, since the size of the map has changed</source>
        <translation>マップのサイズが変わったため保持されないもの</translation>
    </message>
    <message>
        <source>Layers with tiles that mean nothing there, which are not kept</source>
        <translation>意味を持たないタイルがあり、それを保持しないレイヤー</translation>
    </message>
    <message>
        <source>Files that are missing</source>
        <translation>見つからないファイル</translation>
    </message>
    <message>
        <source>Tilesets that lack tiles in use, which show as placeholders</source>
        <translation>使用中のタイルが欠けており、代替表示になるタイルセット</translation>
    </message>
    <message>
        <source>tile %1 is not a tile number</source>
        <translation>タイル %1 はタイル番号ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding</source>
        <translation>「%1」は不明な文字コードです</translation>
    </message>
    <message>
        <source>its tile data is damaged</source>
        <translation>タイルデータが壊れています</translation>
    </message>
    <message>
        <source>holds more than the %1 tiles that its size calls for</source>
        <translation>サイズに必要な %1 タイルより多く含まれています</translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>terrain %1</source>
        <translation>地形 %1</translation>
    </message>
    <message>
        <source>there is no terrain &quot;%1&quot;</source>
        <translation>地形「%1」はありません</translation>
    </message>
    <message>
        <source>fence type %1</source>
        <translation>柵の種別 %1</translation>
    </message>
    <message>
        <source>there is no fence type &quot;%1&quot;</source>
        <translation>柵の種別「%1」はありません</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>チーム %1</translation>
    </message>
    <message>
        <source>there is no team &quot;%1&quot;</source>
        <translation>チーム「%1」はありません</translation>
    </message>
    <message>
        <source>unit type %1</source>
        <translation>ユニット種別 %1</translation>
    </message>
    <message>
        <source>there is no unit type &quot;%1&quot;</source>
        <translation>ユニット種別「%1」はありません</translation>
    </message>
    <message>
        <source>link %1</source>
        <translation>リンク %1</translation>
    </message>
    <message>
        <source>unit %1</source>
        <translation>ユニット %1</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>ポイント %1</translation>
    </message>
    <message>
        <source>there is no point &quot;%1&quot;</source>
        <translation>ポイント「%1」はありません</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>ゾーン %1</translation>
    </message>
    <message>
        <source>pen %1</source>
        <translation>囲い %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>スイッチ %1</translation>
    </message>
    <message>
        <source>there is no switch &quot;%1&quot;</source>
        <translation>スイッチ「%1」はありません</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>fence %1</source>
        <translation>柵 %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>セル %1</translation>
    </message>
    <message>
        <source>expectation %1</source>
        <translation>期待 %1</translation>
    </message>
    <message>
        <source>import settings of %1</source>
        <translation>%1 のインポート設定</translation>
    </message>
    <message>
        <source>tileset %1</source>
        <translation>タイルセット %1</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Offset x</source>
        <translation>オフセット x</translation>
    </message>
    <message>
        <source>Offset y</source>
        <translation>オフセット y</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>一方通行</translation>
    </message>
</context>
<context>
    <name>MergeTr</name>
    <message>
        <source>&quot;%1&quot; is used twice</source>
        <translation>「%1」が重複しています</translation>
    </message>
    <message>
        <source>there is no object &quot;%1&quot;</source>
        <translation>オブジェクト「%1」はありません</translation>
    </message>
    <message>
        <source>Their version does not fit the map as it is now: %1</source>
        <translation>相手の版は現在のマップに適用できません: %1</translation>
    </message>
    <message>
        <source>%1: another order</source>
        <translation>%1: 順序の変更</translation>
    </message>
    <message numerus="yes">
        <source>last imported values of %n place(s)</source>
        <translation>
            <numerusform>%n 地点の前回インポート時の値</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n セル</numerusform>
        </translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>ゾーン %1</translation>
    </message>
    <message>
        <source>first contact %1 → %2</source>
        <translation>初接敵 %1 → %2</translation>
    </message>
    <message>
        <source>pen %1 is now open</source>
        <translation>囲い %1 が開きました</translation>
    </message>
    <message>
        <source>pen %1 is now closed</source>
        <translation>囲い %1 が閉じました</translation>
    </message>
    <message>
        <source>pen %1: %2 → %3 cells</source>
        <translation>囲い %1: %2 → %3 セル</translation>
    </message>
    <message>
        <source>enclosures: %1 → %2</source>
        <translation>囲い: %1 → %2</translation>
    </message>
    <message>
        <source>%1 is now in a pen</source>
        <translation>%1 が囲いの中に入りました</translation>
    </message>
    <message>
        <source>%1 is no longer in a pen</source>
        <translation>%1 が囲いの外に出ました</translation>
    </message>
    <message>
        <source>nearest enemy of %1: %2 → %3</source>
        <translation>%1 の最寄りの敵: %2 → %3</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>チーム %1</translation>
    </message>
    <message>
        <source>%1 no longer reaches %2</source>
        <translation>%1 は %2 に到達できなくなりました</translation>
    </message>
    <message>
        <source>%1 now reaches %2</source>
        <translation>%1 は %2 に到達できるようになりました</translation>
    </message>
    <message>
        <source>%1 reaches %2 in %3 → %4</source>
        <translation>%1 が %2 に到達するまで %3 → %4</translation>
    </message>
    <message>
        <source>never</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>in turn %1</source>
        <translation>ターン %1</translation>
    </message>
    <message>
        <source>the doors of switch %1 can first open: %2</source>
        <translation>スイッチ %1 の扉が最初に開く時点: %2</translation>
    </message>
    <message>
        <source>%1 can first attack: %2</source>
        <translation>%1 が最初に攻撃できる時点: %2</translation>
    </message>
    <message>
        <source>cells on which team %1 is threatened: %2 → %3</source>
        <translation>チーム %1 が脅威を受けるセル: %2 → %3</translation>
    </message>
    <message>
        <source>cells that %1 can move to: %2 → %3</source>
        <translation>%1 が移動できるセル: %2 → %3</translation>
    </message>
    <message>
        <source>battles that team %1 wins: %2% → %3%</source>
        <translation>チーム %1 の勝率: %2% → %3%</translation>
    </message>
    <message>
        <source>this whole map</source>
        <translation>このマップ全体</translation>
    </message>
    <message>
        <source>a whole map whose edits cannot be combined with ours (%1)</source>
        <translation>こちらの変更と統合できないマップ全体 (%1)</translation>
    </message>
    <message>
        <source>Ours: %1. Theirs: %2.</source>
        <translation>こちら: %1。相手: %2。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1 なし</translation>
    </message>
</context>
<context>
    <name>Metric</name>
    <message>
        <source>Rings</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>マンハッタン距離</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直線距離</translation>
    </message>
    <message>
        <source>Cheapest path</source>
        <translation>最安経路</translation>
    </message>
</context>
<context>
    <name>ModelTr</name>
    <message>
        <source>&quot;%1&quot; is taken. Choose another.</source>
        <translation>「%1」は使われています。別のものにしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is full: a map can have at most %2 entries there.</source>
        <translation>「%1」は満杯です。1 マップに %2 件までです。</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; already stands on this cell.</source>
        <translation>このセルには既にユニット「%1」がいます。</translation>
    </message>
    <message>
        <source>A map needs at least one terrain.</source>
        <translation>マップには地形が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>A built-in fence type cannot be renamed or removed.</source>
        <translation>組み込みの柵の種別は、名前の変更も削除もできません。</translation>
    </message>
    <message>
        <source>The map has no such tile layer.</source>
        <translation>マップにそのタイルレイヤーはありません。</translation>
    </message>
    <message>
        <source>A link must join two different cells.</source>
        <translation>リンクは異なる 2 つのセルを結ぶ必要があります。</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot; has size %2 and does not fit on the board here.</source>
        <translation>ユニット「%1」はサイズが %2 で、この位置では盤面に収まりません。</translation>
    </message>
    <message>
        <source>the rim</source>
        <translation>外周</translation>
    </message>
    <message>
        <source>An outline can have at most %1 corners.</source>
        <translation>輪郭の頂点は %1 個までです。</translation>
    </message>
    <message>
        <source>This must not be empty.</source>
        <translation>空にはできません。</translation>
    </message>
    <message>
        <source>This kind of board cannot have &quot;%1&quot;.</source>
        <translation>この種類の盤面では「%1」を使えません。</translation>
    </message>
    <message>
        <source>The cell is not on the board.</source>
        <translation>そのセルは盤面にありません。</translation>
    </message>
    <message>
        <source>A fence must lie between two neighbouring cells.</source>
        <translation>柵は隣接する 2 つのセルの間に置く必要があります。</translation>
    </message>
    <message>
        <source>No tileset has the tile %1.</source>
        <translation>タイル %1 を含むタイルセットはありません。</translation>
    </message>
    <message>
        <source>A tile layer needs a square or hex board.</source>
        <translation>タイルレイヤーには正方形かヘックスの盤面が必要です。</translation>
    </message>
    <message>
        <source>This edit cannot change the kind or size of a board.</source>
        <translation>この編集では盤面の種類やサイズを変更できません。</translation>
    </message>
    <message>
        <source>Right must be greater than left, and bottom greater than top.</source>
        <translation>右は左より、下は上より大きくしてください。</translation>
    </message>
    <message>
        <source>A symbol is one character other than a space.</source>
        <translation>記号は空白以外の 1 文字です。</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; is out of range.</source>
        <translation>「%1」の値が範囲外です。</translation>
    </message>
    <message>
        <source>The board does not have this symmetry.</source>
        <translation>盤面にこの対称性はありません。</translation>
    </message>
    <message>
        <source>These cells come from another kind of board.</source>
        <translation>これらのセルは別の種類の盤面のものです。</translation>
    </message>
    <message>
        <source>Only a grid can be resized.</source>
        <translation>サイズを変更できるのはグリッドだけです。</translation>
    </message>
    <message>
        <source>Each side of a board has from 1 to %1 cells.</source>
        <translation>盤面の一辺は 1 から %1 セルです。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>レイヤー「%1」はロックされています。</translation>
    </message>
    <message>
        <source>The tiles must form a rectangle.</source>
        <translation>タイルは矩形に並んでいる必要があります。</translation>
    </message>
    <message>
        <source>Choose at least one terrain.</source>
        <translation>地形を 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>The map has no such object.</source>
        <translation>マップにそのオブジェクトはありません。</translation>
    </message>
    <message>
        <source>Only a Voronoi board has owners.</source>
        <translation>所有者があるのはボロノイ盤面だけです。</translation>
    </message>
    <message>
        <source>That would leave no land.</source>
        <translation>陸地がなくなってしまいます。</translation>
    </message>
    <message>
        <source>The spacing must not be negative.</source>
        <translation>間隔は 0 以上にしてください。</translation>
    </message>
    <message>
        <source>%1 points do not fit %2 apart: there is room for about %3.</source>
        <translation>%1 個のポイントは間隔 %2 では収まりません。入るのは約 %3 個です。</translation>
    </message>
    <message>
        <source>This table is full.</source>
        <translation>この表はいっぱいです。</translation>
    </message>
    <message>
        <source>An entry of the ruleset cannot be renamed or removed.</source>
        <translation>ルールセットの項目は、名前の変更も削除もできません。</translation>
    </message>
</context>
<context>
    <name>OverlayTr</name>
    <message>
        <source>Fence groups</source>
        <translation>柵のグループ</translation>
    </message>
    <message>
        <source>fences that touch, a colour each</source>
        <translation>つながった柵 (色分け)</translation>
    </message>
    <message numerus="yes">
        <source>%n fence(s) missing</source>
        <translation>
            <numerusform>柵が %n 本不足</numerusform>
        </translation>
    </message>
    <message>
        <source>leak: %1</source>
        <translation>すき間: %1</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>すき間</translation>
    </message>
    <message>
        <source>gap in a pen</source>
        <translation>囲いのすき間</translation>
    </message>
    <message>
        <source>%1 gets here first</source>
        <translation>%1 が先に到達</translation>
    </message>
    <message>
        <source>contested</source>
        <translation>同時に到達</translation>
    </message>
    <message>
        <source>reached first</source>
        <translation>先に到達</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>勢力圏</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>ゾーン %1</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>zone, with a dashed edge</source>
        <translation>ゾーン (破線の縁)</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: 読み込めません: %2</translation>
    </message>
    <message>
        <source>the image is missing</source>
        <translation>画像が見つかりません</translation>
    </message>
    <message>
        <source>it is larger than the limit of 8192 × 8192 pixels</source>
        <translation>上限の 8192 × 8192 ピクセルを超えています</translation>
    </message>
    <message>
        <source>%1 (%2), height %3</source>
        <translation>%1 (%2)、高さ %3</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>コスト %1</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>通行不可</translation>
    </message>
    <message>
        <source>owned by %1</source>
        <translation>%1 が所有</translation>
    </message>
    <message>
        <source>switch %1, on</source>
        <translation>スイッチ %1、オン</translation>
    </message>
    <message>
        <source>switch %1, off</source>
        <translation>スイッチ %1、オフ</translation>
    </message>
    <message>
        <source>T%1</source>
        <comment>the turn in which a unit arrives</comment>
        <translation>T%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 arrives in turn %2</source>
        <translation>%1 はターン %2 に登場</translation>
    </message>
    <message>
        <source>%1 is due in turn %2, and waits for a free cell</source>
        <translation>%1 はターン %2 に登場予定で、セルが空くのを待機中</translation>
    </message>
    <message>
        <source>nothing flows into it</source>
        <translation>流入なし</translation>
    </message>
    <message>
        <source>Neighbour links</source>
        <translation>隣接関係</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>隣接</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>centroid</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Flow arrows</source>
        <translation>流れの矢印</translation>
    </message>
    <message>
        <source>flows to</source>
        <translation>流れる先</translation>
    </message>
    <message>
        <source>nothing flows in</source>
        <translation>流入なし</translation>
    </message>
    <message>
        <source>%1: open</source>
        <translation>%1: 開いています</translation>
    </message>
    <message>
        <source>enclosure %1 (%2)</source>
        <translation>囲い %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n セル</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, area %2</source>
        <translation>%1、面積 %2</translation>
    </message>
    <message>
        <source>Enclosures</source>
        <translation>囲い</translation>
    </message>
    <message>
        <source>closed pen</source>
        <translation>閉じた囲い</translation>
    </message>
    <message>
        <source>nearest enemy at %1</source>
        <translation>最寄りの敵まで %1</translation>
    </message>
    <message>
        <source>no enemy in reach</source>
        <translation>到達できる敵なし</translation>
    </message>
    <message>
        <source>Nearest enemy</source>
        <translation>最寄りの敵</translation>
    </message>
    <message>
        <source>nearest enemy</source>
        <translation>最寄りの敵</translation>
    </message>
    <message>
        <source>route to it</source>
        <translation>そこへの経路</translation>
    </message>
    <message>
        <source>search rings</source>
        <translation>探索リング</translation>
    </message>
    <message>
        <source>can be hit this turn</source>
        <translation>このターンに攻撃可能</translation>
    </message>
    <message>
        <source>controlled by an enemy</source>
        <translation>敵の支配領域</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>移動範囲</translation>
    </message>
    <message>
        <source>can move</source>
        <translation>移動可能</translation>
    </message>
    <message>
        <source>can then hit</source>
        <translation>移動後に攻撃可能</translation>
    </message>
    <message>
        <source>controlled</source>
        <translation>支配領域</translation>
    </message>
    <message>
        <source>nearest point: %1</source>
        <translation>最寄りのポイント: %1</translation>
    </message>
    <message>
        <source>Voronoi cells</source>
        <translation>ボロノイ</translation>
    </message>
    <message>
        <source>border between points</source>
        <translation>ポイント間の境界</translation>
    </message>
    <message>
        <source>can be hit</source>
        <translation>攻撃可能</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>the unit sees and can hit</source>
        <translation>見えていて攻撃できる</translation>
    </message>
    <message>
        <source>the unit can hit, seen or not</source>
        <translation>視線に関係なく攻撃できる</translation>
    </message>
    <message>
        <source>hidden from enemies</source>
        <translation>敵から見えない</translation>
    </message>
    <message>
        <source>flanked</source>
        <translation>側面が露出</translation>
    </message>
    <message>
        <source>no cover</source>
        <translation>遮蔽なし</translation>
    </message>
    <message>
        <source>half cover</source>
        <translation>半遮蔽</translation>
    </message>
    <message>
        <source>full cover</source>
        <translation>完全遮蔽</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>遮蔽</translation>
    </message>
    <message>
        <source>no terrain or fence type gives cover</source>
        <translation>遮蔽になる地形や柵の種別がありません</translation>
    </message>
    <message>
        <source>flanked, in the unit&apos;s range</source>
        <translation>側面が露出 (ユニットの移動範囲内)</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Dead ends need a goal. Choose one with the Goal tool.</source>
        <translation>行き止まりの表示にはゴールが必要です。「ゴール」ツールで選んでください。</translation>
    </message>
    <message>
        <source>Dead ends need a unit. Select one.</source>
        <translation>行き止まりの表示にはユニットが必要です。1 体選択してください。</translation>
    </message>
    <message>
        <source>%1 is too large to stand on the goal.</source>
        <translation>%1 は大きすぎてゴールに立てません。</translation>
    </message>
    <message>
        <source>No dead ends are shown: %1</source>
        <translation>行き止まりは表示されません: %1</translation>
    </message>
    <message>
        <source>%1 cannot reach the goal.</source>
        <translation>%1 はゴールに到達できません。</translation>
    </message>
    <message>
        <source>%1 reaches the goal at a cost of %2.</source>
        <translation>%1 はコスト %2 でゴールに到達します。</translation>
    </message>
    <message>
        <source>Switches: %1.</source>
        <translation>スイッチ: %1。</translation>
    </message>
    <message>
        <source>No dead ends.</source>
        <translation>行き止まりはありません。</translation>
    </message>
    <message>
        <source>Dead-end cells: %1.</source>
        <translation>行き止まりのセル: %1。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>the unit can be stuck here</source>
        <translation>ユニットが行き詰まる可能性あり</translation>
    </message>
    <message>
        <source>seen by %1</source>
        <translation>%1 から見える</translation>
    </message>
    <message>
        <source>not seen by %1</source>
        <translation>%1 から見えない</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>not seen by the chosen team</source>
        <translation>選択中のチームから見えない</translation>
    </message>
    <message>
        <source>safe for %1</source>
        <translation>%1 にとって安全</translation>
    </message>
    <message numerus="yes">
        <source>%n threat(s) to %1</source>
        <translation>
            <numerusform>%1 への脅威 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>脅威</translation>
    </message>
    <message>
        <source>one enemy threatens the chosen team</source>
        <translation>選択中のチームを脅かす敵が 1 体</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 体以上</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>None</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>The way it faces</source>
        <translation>向いている方向のみ</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>両方向</translation>
    </message>
</context>
<context>
    <name>Point</name>
    <message>
        <source>Position</source>
        <translation>位置</translation>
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
        <translation>固定</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Diagonal steps</source>
        <translation>斜め移動</translation>
    </message>
    <message>
        <source>Diagonal cost</source>
        <translation>斜めのコスト</translation>
    </message>
    <message>
        <source>Rim encloses</source>
        <translation>外周も囲いになる</translation>
    </message>
    <message>
        <source>Nearest enemy by</source>
        <translation>最寄りの敵の基準</translation>
    </message>
    <message>
        <source>Attacks need sight</source>
        <translation>攻撃に視線が必要</translation>
    </message>
    <message>
        <source>Attack distance by</source>
        <translation>射程の測り方</translation>
    </message>
    <message>
        <source>Zone of control</source>
        <translation>支配領域 (ZOC)</translation>
    </message>
    <message>
        <source>Cover defense</source>
        <translation>遮蔽による防御</translation>
    </message>
    <message>
        <source>Half cover, %</source>
        <translation>半遮蔽 (%)</translation>
    </message>
    <message>
        <source>Full cover, %</source>
        <translation>完全遮蔽 (%)</translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Alliance</source>
        <translation>同盟</translation>
    </message>
    <message>
        <source>Teams that name the same alliance are not enemies.</source>
        <translation>同じ同盟のチームは敵になりません。</translation>
    </message>
</context>
<context>
    <name>Terrain</name>
    <message>
        <source>Symbol in files</source>
        <translation>ファイル内の記号</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Defense, %</source>
        <translation>防御 (%)</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Arrives in turn</source>
        <translation>登場ターン</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Kind</source>
        <translation>種別</translation>
    </message>
</context>
<context>
    <name>ZoneOfControl</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Entering ends the move</source>
        <translation>進入すると移動終了</translation>
    </message>
    <message>
        <source>A step within ends the move</source>
        <translation>領域内で 1 歩動くと移動終了</translation>
    </message>
</context>
</TS>
