<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AccountExport</name>
    <message numerus="yes">
        <source>%n workout(s) without a start or a duration had to be left out.</source>
        <translation>
            <numerusform>開始時刻か所要時間のないワークアウト%n件を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no workouts or days that Debrief uses.</source>
        <translation>このファイルには、Debriefで使えるワークアウトや日別データがありません。</translation>
    </message>
</context>
<context>
    <name>ActivityTable</name>
    <message>
        <source>Row %1 was left out: “%3” under “%2” has no time of day, without which it cannot be told from other workouts.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」に時刻がなく、ほかのワークアウトと区別できません。</translation>
    </message>
    <message>
        <source>Row %1 was left out: “%3” under “%2” is not a duration such as 01:28:00.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」は、01:28:00のような所要時間ではありません。</translation>
    </message>
    <message>
        <source>The table was read in the units that you named, but its own figures point to the other ones.</source>
        <translation>指定の単位で表を読み込みましたが、数値からはもう一方の単位のように見えます。</translation>
    </message>
    <message>
        <source>Read in kilometres, metres and °C, as the table&apos;s own figures show.</source>
        <translation>表の数値から判断して、キロメートル・メートル・°Cで読み込みました。</translation>
    </message>
    <message>
        <source>Read in miles, feet and °F, as the table&apos;s own figures show.</source>
        <translation>表の数値から判断して、マイル・フィート・°Fで読み込みました。</translation>
    </message>
    <message>
        <source>The table states no units, so it was read in those of your settings: kilometres, metres and °C.</source>
        <translation>表に単位がないため、設定どおりキロメートル・メートル・°Cで読み込みました。</translation>
    </message>
    <message>
        <source>The table states no units, so it was read in those of your settings: miles, feet and °F.</source>
        <translation>表に単位がないため、設定どおりマイル・フィート・°Fで読み込みました。</translation>
    </message>
    <message>
        <source>The table states no units. Row %1 has a distance of %2 in %3.</source>
        <translation>表に単位がありません。%1行目は距離が%2、タイムが%3です。</translation>
    </message>
    <message>
        <source>These activity types count as “other”, which adds load and gets no coaching: %1.</source>
        <translation>次のアクティビティタイプは「その他」として扱います（負荷には加算し、コーチングはしません）：%1。</translation>
    </message>
    <message>
        <source>Pool swims were read in metres, which is 9% too long for a pool in yards: the table does not say which it was. A swim&apos;s own file has the true distance.</source>
        <translation>表からはプールの単位が分からないため、プールでのスイムはメートルとして読み込みました。ヤードのプールでは9%長くなります。正しい距離は、そのスイムのファイルに記録されています。</translation>
    </message>
    <message>
        <source>The table&apos;s header is too long for so many rows. Delete the columns that Garmin did not write, or split the table.</source>
        <translation>行数に対して、表の見出しが長すぎます。Garminが出力したもの以外の列を削除するか、表を分割してください。</translation>
    </message>
    <message>
        <source>Row %1 was left out: “%3” under “%2” cannot be read.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」を読み取れません。</translation>
    </message>
</context>
<context>
    <name>AddWorkoutDialog</name>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Add a workout</source>
        <translation>ワークアウトを追加</translation>
    </message>
    <message>
        <source>45, or 1:05:30</source>
        <translation>45 または 1:05:30</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Distance (%1)</source>
        <translation>距離（%1）</translation>
    </message>
    <message>
        <source>For one that your watch missed. Its load comes from the time and the effort.</source>
        <translation>ウォッチで記録できなかったワークアウトを追加します。負荷は時間ときつさから求めます。</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>Time (minutes)</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>きつさ</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>barely moving</source>
        <translation>ごく軽い</translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>とても楽</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>楽</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>ややきつい</translation>
    </message>
    <message>
        <source>tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>閾値</translation>
    </message>
    <message>
        <source>all out</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>Type the time in minutes, such as 45, or as 45:30 or 1:05:30.</source>
        <translation>時間は 45 のように分で、または 45:30 や 1:05:30 の形で入力してください。</translation>
    </message>
    <message>
        <source>Type the distance as a number, or leave it empty.</source>
        <translation>距離は数値で入力するか、空欄にしてください。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a workout…</source>
        <translation>ワークアウトを追加…</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Yesterday&apos;s plan for today</source>
        <translation>昨日時点での今日の予定</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明日</translation>
    </message>
    <message>
        <source>The day after: %1</source>
        <translation>翌日：%1</translation>
    </message>
    <message>
        <source>Race day: %1</source>
        <translation>レース当日：%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Rest day</source>
        <translation>休養日</translation>
    </message>
    <message>
        <source>Start again only when you feel well.</source>
        <translation>再開は、体調が戻ってからにしましょう。</translation>
    </message>
    <message>
        <source>Start a little slower than feels right, and enjoy it.</source>
        <translation>少し遅いと感じるくらいで入って、楽しんできてください。</translation>
    </message>
    <message>
        <source>Warm up well, then go by feel: hard, but in control.</source>
        <translation>しっかりウォームアップしたら、あとは感覚で。きつくても、コントロールできる範囲でいきましょう。</translation>
    </message>
    <message>
        <source>Aim for %1, and no more than %2.</source>
        <translation>目安は%1、心拍数は%2までです。</translation>
    </message>
    <message>
        <source>Aim for no more than %1.</source>
        <translation>%1を超えないようにしましょう。</translation>
    </message>
    <message>
        <source>Aim for %1.</source>
        <translation>目安は%1です。</translation>
    </message>
    <message>
        <source>Keep it relaxed from start to finish.</source>
        <translation>最初から最後まで、リラックスしていきましょう。</translation>
    </message>
    <message>
        <source>%1 because %2 and all signals are clear: this is the week&apos;s one step up.</source>
        <translation>%2で、気になるサインもないため、%1です。今週のステップアップはこの1回です。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1です。</translation>
    </message>
    <message>
        <source>Regular training, and signals that agree.</source>
        <translation>トレーニングが規則的で、各指標の傾向もそろっています。</translation>
    </message>
    <message>
        <source>There is less than two weeks of training to go by.</source>
        <translation>判断に使えるトレーニングが、まだ2週間分ありません。</translation>
    </message>
    <message>
        <source>There is no workout from the last four weeks to go by.</source>
        <translation>直近4週間に、判断に使えるワークアウトがありません。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n workout(s) in the last four weeks.</source>
        <translation>
            <numerusform>直近4週間のワークアウトは%n回のみです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Several different signals are up at once.</source>
        <translation>種類の違うサインが、同時にいくつか出ています。</translation>
    </message>
    <message>
        <source>Mixed signals: a strong workout beside a warning.</source>
        <translation>好調なワークアウトと注意サインが混在しています。</translation>
    </message>
    <message>
        <source>The last seven days held fewer workouts than a full week of yours.</source>
        <translation>直近7日間のワークアウトは、いつもの1週間より少なめでした。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>TSB is %1 (%2)</source>
        <translation>TSBは%1（%2）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 because of %2.</source>
        <translation>%2があるため、%1です。</translation>
    </message>
    <message>
        <source>%1 because %2.</source>
        <translation>%2のため、%1です。</translation>
    </message>
    <message>
        <source>%1 because %2 + %3.</source>
        <translation>%2で、%3もあるため、%1です。</translation>
    </message>
    <message>
        <source>%1 because easy is the safe choice while Debrief learns your training.</source>
        <translation>Debriefがトレーニングの傾向をつかむまではイージーが安心なので、%1です。</translation>
    </message>
    <message>
        <source>%1 because %2, and no more than that given %3.</source>
        <translation>%2のため、%1です。%3があるので、ここまでにしておきましょう。</translation>
    </message>
    <message>
        <source>%1 because %2 and signals are clear.</source>
        <translation>%2で、気になるサインもないため、%1です。</translation>
    </message>
    <message>
        <source>%1 because %2 and nothing calls for easing off.</source>
        <translation>%2で、抑える理由もないため、%1です。</translation>
    </message>
    <message>
        <source>%1 because your training week has a rest day here.</source>
        <translation>週間プランで休養日にあたるため、%1です。</translation>
    </message>
    <message>
        <source>%1 because you usually take this weekday off.</source>
        <translation>いつも休んでいる曜日なので、%1です。</translation>
    </message>
    <message>
        <source>%1 because a day off fits after your recent training.</source>
        <translation>最近のトレーニングを見ると休むのにちょうどよい日なので、%1です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 because you are easing back in after %n day(s) off.</source>
        <translation>
            <numerusform>%n日休んだあとで少しずつ戻す時期なので、%1です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 because you are easing back in after illness.</source>
        <translation>体調不良から少しずつ戻す時期なので、%1です。</translation>
    </message>
    <message>
        <source>%1 because getting well comes first.</source>
        <translation>まずは治すことが第一なので、%1です。</translation>
    </message>
    <message>
        <source>%1 because this is day %2 of %3 of recovery from your race.</source>
        <translation>レース後の回復期間%3日のうち%2日目なので、%1です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 because you are tapering, with %n day(s) to your race.</source>
        <translation>
            <numerusform>レースまであと%n日のテーパリング中なので、%1です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and easy instead of what was planned, because of %2.</source>
        <translation>%2があるため、予定をイージーに変えて%1です。</translation>
    </message>
    <message>
        <source>%1, and easy instead of what was planned, because it follows a demanding day.</source>
        <translation>負荷の高い日の翌日なので、予定をイージーに変えて%1です。</translation>
    </message>
    <message>
        <source> + </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 because it is due in your training week.</source>
        <translation>週間プランでこの練習にあたる日なので、%1です。</translation>
    </message>
    <message>
        <source>%1 because your last run, ride or swim here is from %2. If you have trained since, import it for better advice.</source>
        <translation>記録にある最後のラン・バイク・スイムが%2のため、%1です。その後もトレーニングしていれば、インポートするとアドバイスがより的確になります。</translation>
    </message>
    <message>
        <source>It is race day. Start no faster than you can finish.</source>
        <translation>レース当日です。最後まで保てるペースで入りましょう。</translation>
    </message>
    <message>
        <source>Only your habit calls for this day off.</source>
        <translation>この休養日の根拠は、いつもの習慣だけです。</translation>
    </message>
    <message>
        <source>Also: %1, %2.</source>
        <translation>あわせて：%1、%2。</translation>
    </message>
    <message>
        <source>Aim for %1 in the hard parts.</source>
        <translation>速い区間は%1が目安です。</translation>
    </message>
    <message>
        <source>Hold back early, so that the fast part is controlled.</source>
        <translation>速い区間を余裕をもって走れるよう、前半は抑えましょう。</translation>
    </message>
    <message numerus="yes">
        <source>%1 because you are easing back in after %n day(s) without a run.</source>
        <translation>
            <numerusform>%1：%n日間走らなかったあと、少しずつ戻しているためです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 because you race in %n day(s).</source>
        <translation>
            <numerusform>%1：%n日後にレースがあるためです。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 because you reported pain of %2 out of 10 on %3.</source>
        <translation>%1：%3に10段階で%2の痛みを記録したためです。</translation>
    </message>
    <message>
        <source>%1 because you rated how you feel at %2 out of 5.</source>
        <translation>%1：体調を5段階で%2と記録したためです。</translation>
    </message>
    <message>
        <source>%1 because you changed this day of the plan.</source>
        <translation>%1：プランのこの日を変更したためです。</translation>
    </message>
    <message>
        <source>%1 because a lighter week follows each three of building.</source>
        <translation>%1：3週間積み上げるごとに軽めの週を入れるためです。</translation>
    </message>
    <message>
        <source>%1 because more would be too big a step up in load.</source>
        <translation>%1：これ以上は負荷の増え方が大きすぎるためです。</translation>
    </message>
    <message>
        <source>%1 because it is in this week&apos;s plan (%2).</source>
        <translation>%1：今週のプラン（%2）のとおりです。</translation>
    </message>
    <message>
        <source>%1 because this week&apos;s plan has a day off here.</source>
        <translation>%1：今週のプランでは、この日は休みです。</translation>
    </message>
</context>
<context>
    <name>AgainstPlanWords</name>
    <message>
        <source>This was the next day&apos;s session, done a day early.</source>
        <translation>翌日のメニューを1日早く行いました。</translation>
    </message>
    <message>
        <source>This was the session of the day before, done a day later.</source>
        <translation>前日のメニューを1日ずらして行いました。</translation>
    </message>
    <message>
        <source>Planned for this day: %1, %2.</source>
        <translation>この日の予定は%1（%2）でした。</translation>
    </message>
    <message>
        <source>This came on top of the day&apos;s planned session, and counts in your load.</source>
        <translation>この日の予定に追加したワークアウトで、負荷に含まれます。</translation>
    </message>
    <message>
        <source>The plan had a day off here. The days after it allow for this workout.</source>
        <translation>この日は休養日の予定でした。以降のプランはこのワークアウトを踏まえています。</translation>
    </message>
    <message>
        <source>It turned out a hard day in place of an easy one, and the days after it allow for that.</source>
        <translation>イージーの予定がハードな日になりました。以降のプランはそれを踏まえています。</translation>
    </message>
    <message>
        <source>There is nothing to make up.</source>
        <translation>取り戻す必要はありません。</translation>
    </message>
    <message>
        <source>The days after it allow for the extra.</source>
        <translation>多くなった分は、以降のプランに反映されます。</translation>
    </message>
    <message>
        <source>On an easy day, gentler is fine.</source>
        <translation>イージーの日は、ゆっくりでも大丈夫です。</translation>
    </message>
    <message>
        <source>The work counts all the same.</source>
        <translation>それでも練習の効果はあります。</translation>
    </message>
    <message>
        <source>You made it a hard day, and the days after it allow for that.</source>
        <translation>ハードな日になりました。以降のプランはそれを踏まえています。</translation>
    </message>
    <message>
        <source>You kept it easier, and there is nothing to make up.</source>
        <translation>軽めに抑えました。取り戻す必要はありません。</translation>
    </message>
    <message>
        <source>You did another workout, and the plan carries on from that.</source>
        <translation>別のワークアウトを行いました。プランはそこから続きます。</translation>
    </message>
    <message>
        <source>Your heart rate stayed easy, so no harm done.</source>
        <translation>心拍数はイージーの範囲だったので、問題ありません。</translation>
    </message>
    <message>
        <source>Easy days do most for you when they stay easy.</source>
        <translation>イージーの日は、楽に保つほど効果があります。</translation>
    </message>
    <message>
        <source>The target is enough: going harder mostly costs recovery.</source>
        <translation>目標どおりで十分です。それ以上は、主に回復の負担になります。</translation>
    </message>
    <message>
        <source>This close to the race, fresh legs are worth more than pace.</source>
        <translation>レースが近い今は、ペースよりも脚を軽くしておくことが大切です。</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>About Debrief</source>
        <translation>Debriefについて</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>AppleHealth</name>
    <message>
        <source>The export holds more than the limit of %L1 readings of pulse, power and stride.</source>
        <translation>エクスポート内の心拍数・パワー・ストライドの測定値が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The export holds more than the limit of %L1 records of nights and details of workouts.</source>
        <translation>エクスポート内の夜間の記録とワークアウトの詳細が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The export holds more than the limit of %L1 workouts.</source>
        <translation>エクスポート内のワークアウトが上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The export names more than the limit of %L1 sources and time zones.</source>
        <translation>エクスポート内のデータソースとタイムゾーンが上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>Reading Apple Health&apos;s export</source>
        <translation>Appleヘルスケアのエクスポートを読み込み中</translation>
    </message>
    <message>
        <source>The workouts of the export span more than the limit of %L1 readings.</source>
        <translation>エクスポート内のワークアウトに含まれる測定値が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>HRV and resting heart rate are each taken from one device, so that they can be compared. These sources were left out: %1.</source>
        <translation>比較できるように、HRVと安静時心拍数はそれぞれ1つのデバイスから取り込みます。次のデータソースは除外しました：%1。</translation>
    </message>
    <message>
        <source>Importing Apple Health&apos;s workouts</source>
        <translation>Appleヘルスケアのワークアウトをインポート中</translation>
    </message>
    <message>
        <source>The file is damaged or cut short at line %1. What could be read has been kept.</source>
        <translation>ファイルの%1行目が破損しているか、そこで切れています。読み取れた部分は保存しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) with a date, value or unit that Debrief cannot read went unused.</source>
        <translation>
            <numerusform>日付、値、または単位を読み取れない記録%n件は使用しませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n workout(s), the route is missing or cannot be read. Routes belong in the folder workout-routes, beside this file.</source>
        <translation>
            <numerusform>ワークアウト%n件のコースが見つからないか、読み取れません。コースは、このファイルと同じ場所のworkout-routesフォルダーに置いてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file of a workout from Apple Health is damaged.</source>
        <translation>Appleヘルスケアのワークアウトのファイルが破損しています。</translation>
    </message>
    <message>
        <source>The route is damaged or cut short. The workout has been kept, with what comes before.</source>
        <translation>コースのデータが破損しているか、途中で切れています。ワークアウトと、それより前の部分は保存しました。</translation>
    </message>
    <message>
        <source>The route has no position from the time of its workout.</source>
        <translation>コースのデータに、ワークアウト中の位置情報がありません。</translation>
    </message>
    <message>
        <source>The export holds no workouts and no nights.</source>
        <translation>エクスポートにワークアウトも夜間の記録もありません。</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>Ask a question of up to %1 characters.</source>
        <translation>質問は%1文字以内で入力してください。</translation>
    </message>
</context>
<context>
    <name>AskPage</name>
    <message>
        <source>Ask about your training</source>
        <translation>トレーニングについて質問</translation>
    </message>
    <message>
        <source>How has my fitness changed over the last six weeks?</source>
        <translation>この6週間で、フィットネスはどう変わりましたか？</translation>
    </message>
    <message>
        <source>Why was my last run faster or slower than usual?</source>
        <translation>前回のランがいつもより速かった（遅かった）のはなぜですか？</translation>
    </message>
    <message>
        <source>Am I overdoing it?</source>
        <translation>トレーニングをやりすぎていませんか？</translation>
    </message>
    <message>
        <source>Your questions, and what %1 looks up, are sent to %2.</source>
        <translation>質問と、%1が参照したデータは、%2に送信されます。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>質問内容</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新しい会話</translation>
    </message>
    <message>
        <source>The model writes the words, and Debrief fills in every figure from your data.</source>
        <translation>文章はモデルが書き、数値はすべてDebriefがデータから埋めます。</translation>
    </message>
</context>
<context>
    <name>AutoImportSection</name>
    <message>
        <source>Automatic import</source>
        <translation>自動インポート</translation>
    </message>
    <message>
        <source>While Debrief is open, new workouts come in by themselves. It only reads the files.</source>
        <translation>Debriefの起動中は、新しいワークアウトを自動で取り込みます。ファイルは読み取るだけです。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>監視フォルダー</translation>
    </message>
    <message>
        <source>Such as the one that Zwift saves to, with the folders inside it.</source>
        <translation>Zwiftの保存先などを指定します。サブフォルダーも対象です。</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>監視するフォルダーの選択</translation>
    </message>
    <message>
        <source>Watching %1</source>
        <translation>%1を監視中</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>監視を停止</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>That is the database itself. Choose another name for the backup.</source>
        <translation>これはデータベース本体です。バックアップには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 exists and is no backup. Choose another name.</source>
        <translation>%1はすでに存在し、バックアップではありません。別の名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 is not a backup that Debrief made.</source>
        <translation>%1はDebriefで作成したバックアップではありません。</translation>
    </message>
    <message>
        <source>The backup cannot be copied beside the database. Check that there is room.</source>
        <translation>バックアップをデータベースと同じ場所にコピーできません。空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The backup is damaged, so nothing was changed.</source>
        <translation>バックアップが破損しているため、何も変更していません。</translation>
    </message>
    <message>
        <source>The backup was made by a newer version of Debrief, so nothing was changed.</source>
        <translation>新しいバージョンのDebriefで作成されたバックアップのため、何も変更していません。</translation>
    </message>
    <message>
        <source>That is the database itself, not a backup of it.</source>
        <translation>これはバックアップではなく、データベース本体です。</translation>
    </message>
    <message>
        <source>%1 is the backup of another database, and was left as it is. Choose another name.</source>
        <translation>%1は別のデータベースのバックアップのため、上書きしませんでした。別の名前を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>The database holds %n damaged workout file(s), so the earlier backup was kept. Import your files again to mend that, or choose another name.</source>
        <translation>
            <numerusform>データベース内のワークアウトファイルが%n件破損しているため、以前のバックアップを残しました。ファイルをもう一度インポートして修復するか、別の名前を選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be read. Check its name and its permissions.</source>
        <translation>%1を読み込めません。名前とアクセス権を確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>The backup holds %n damaged workout file(s), so nothing was changed. Choose another backup, or restore this one into a new database.</source>
        <translation>
            <numerusform>バックアップ内のトレーニングファイルが%n件破損しているため、何も変更していません。別のバックアップを選ぶか、新しいデータベースに復元してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup held %n damaged workout file(s). Import your files again to mend that.</source>
        <translation>
            <numerusform>バックアップ内のトレーニングファイルが%n件破損していました。ファイルをもう一度取り込むと直ります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupActions</name>
    <message>
        <source>Save a backup</source>
        <translation>バックアップを保存</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Choose where to put the export</source>
        <translation>エクスポート先の選択</translation>
    </message>
    <message>
        <source>The backup is saved as %1.</source>
        <translation>バックアップを%1に保存しました。</translation>
    </message>
    <message>
        <source>Saving a backup</source>
        <translation>バックアップを保存中</translation>
    </message>
    <message>
        <source>Restored. What was here before is kept in %1.</source>
        <translation>復元しました。復元前のデータは%1に残してあります。</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>バックアップから復元中…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n workout(s) to %1.</source>
        <translation>
            <numerusform>ワークアウト%n件を%1にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
</context>
<context>
    <name>BackupSection</name>
    <message>
        <source>Backup and export</source>
        <translation>バックアップとエクスポート</translation>
    </message>
    <message>
        <source>Neither holds your keys or sign-ins.</source>
        <translation>どちらにも、キーやサインイン情報は含まれません。</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Everything in one file. Keep it on another disk.</source>
        <translation>すべてを1つのファイルにまとめます。別のディスクに保管してください。</translation>
    </message>
    <message>
        <source>Save a backup…</source>
        <translation>バックアップを保存…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Goes back to a backup, and keeps a copy of what is here now.</source>
        <translation>バックアップの時点に戻します。現在のデータのコピーも残します。</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Your original files and two tables, for other programs. Importing the folder brings it all back.</source>
        <translation>元のファイルと2つの表を、ほかのソフト向けに書き出します。そのフォルダーをインポートすれば、すべて元に戻せます。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
</context>
<context>
    <name>BlockDaysDialog</name>
    <message>
        <source>Days without time to train</source>
        <translation>トレーニングできない日</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>最初の日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最後の日</translation>
    </message>
    <message>
        <source>Take back my changes</source>
        <translation>変更を取り消す</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>予定ありにする</translation>
    </message>
    <message>
        <source>Undoes every block, skip and move on these days.</source>
        <translation>この期間の予定あり、スキップ、移動をすべて取り消します。</translation>
    </message>
    <message>
        <source>For a journey or a busy week. The plan is laid out round these days, and what does not fit is dropped. Races stay.</source>
        <translation>旅行や忙しい週に使います。これらの日を避けてプランを組み、入らないメニューは省きます。レースは残ります。</translation>
    </message>
</context>
<context>
    <name>CalendarDelegate</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>負荷 %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>%1 planned</source>
        <translation>予定 %1</translation>
    </message>
    <message>
        <source>%1 to come</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>体調不良</translation>
    </message>
    <message>
        <source>Pain %1</source>
        <translation>痛み%1</translation>
    </message>
</context>
<context>
    <name>CalendarModel</name>
    <message>
        <source>load %1</source>
        <translation>負荷 %1</translation>
    </message>
    <message>
        <source>Still to come: %1</source>
        <translation>残りの予定：%1</translation>
    </message>
    <message>
        <source>Planned: %1</source>
        <translation>予定：%1</translation>
    </message>
    <message>
        <source>Planned: a day off</source>
        <translation>予定：休養日</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>体調不良</translation>
    </message>
    <message>
        <source>Felt %1 out of 5</source>
        <translation>調子は5段階の%1</translation>
    </message>
    <message>
        <source>Pain %1 out of 10</source>
        <translation>痛みは10段階の%1</translation>
    </message>
</context>
<context>
    <name>CalendarTab</name>
    <message>
        <source>Go to a year</source>
        <translation>年を選んで移動</translation>
    </message>
    <message>
        <source>A disc&apos;s area is the workout&apos;s time. Grey is another sport, or a workout whose kind is not known. A warm-up and cool-down count with their workout. A ring is a planned session.</source>
        <translation>円の面積はワークアウトの時間です。グレーは他のスポーツか、種類が不明なワークアウトです。ウォームアップとクールダウンは本体に含めます。輪は予定のメニューです。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>予定</translation>
    </message>
</context>
<context>
    <name>CardWording</name>
    <message numerus="yes">
        <source>The model&apos;s wording of %n card(s) failed the fact check.</source>
        <translation>
            <numerusform>モデルが作成したカード%n枚の文章は、事実確認を通りませんでした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardsTab</name>
    <message>
        <source>Ignore its heart rate</source>
        <translation>この心拍数を除外</translation>
    </message>
    <message>
        <source>Heart rate follows cadence in this workout, as when a wrist sensor counts steps.</source>
        <translation>このワークアウトでは、心拍数がピッチに連動しています。手首のセンサーが歩数を拾ったときに見られる動きです。</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Nothing needs watching.</source>
        <translation>気になる点はありません。</translation>
    </message>
    <message>
        <source>Now: %1
Target: %2</source>
        <translation>現在：%1
目標：%2</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>パフォーマンス</translation>
    </message>
    <message>
        <source>HR &amp; Efficiency</source>
        <translation>心拍数と効率</translation>
    </message>
    <message>
        <source>Training Status</source>
        <translation>トレーニングステータス</translation>
    </message>
    <message>
        <source>Eyes On</source>
        <translation>要チェック</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>See what made this workout differ from your usual.</source>
        <translation>このワークアウトがいつもと違った理由を確認します。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>Worded by a language model</source>
        <translation>言語モデルによる文章</translation>
    </message>
    <message>
        <source>Worded by your language model. The verdict and the figures are Debrief&apos;s, and it checked the words.</source>
        <translation>文章は言語モデルが作成しました。判定と数値はDebriefによるもので、文章もDebriefが確認しています。</translation>
    </message>
    <message>
        <source>Against the plan</source>
        <translation>予定との比較</translation>
    </message>
    <message>
        <source>What it called for on %1</source>
        <translation>%1に向けた当時のアドバイス</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日(ddd)</translation>
    </message>
    <message>
        <source>Then: %1
Target: %2</source>
        <translation>当時：%1
目標：%2</translation>
    </message>
</context>
<context>
    <name>CeilingsSection</name>
    <message>
        <source>Longest workouts</source>
        <translation>ワークアウト時間の上限</translation>
    </message>
    <message>
        <source>The most that Debrief may prescribe, in minutes. An empty field keeps the default, shown in grey.</source>
        <translation>Debriefが提案する時間の上限（分）です。空欄にすると、グレーで表示された既定値を使います。</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>ChartsTab</name>
    <message>
        <source>The recording cannot be read</source>
        <translation>記録を読み込めません</translation>
    </message>
    <message>
        <source>Nothing to chart</source>
        <translation>グラフにできるデータがありません</translation>
    </message>
    <message>
        <source>This recording holds no pace, heart rate or elevation. Import the watch&apos;s own file, if there is one.</source>
        <translation>この記録にはペース、心拍数、高度がありません。ウォッチの元ファイルがあれば、インポートしてください。</translation>
    </message>
    <message>
        <source>Pace or power</source>
        <translation>ペースまたはパワー</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>拡大をリセット</translation>
    </message>
    <message>
        <source>Keeps only this stretch. The file stays as it came, and Undo brings the rest back.</source>
        <translation>この区間だけを残します。元のファイルは変わらず、「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Draws an earlier workout on this route in grey, and your lead over it.</source>
        <translation>同じコースの過去のワークアウトを灰色で重ね、そのリードを表示します。</translation>
    </message>
    <message>
        <source>From the samples, pauses left out. Graded pace is what the same effort gives on the flat.</source>
        <translation>記録データから計算し、一時停止は除きます。平地換算は、同じ強度で平地を走った場合のペースです。</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>過去と比較…</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>比較しない</translation>
    </message>
    <message>
        <source>Drag over a stretch for its figures.</source>
        <translation>区間をドラッグすると数値を表示します。</translation>
    </message>
    <message>
        <source>Elevation, or your lead</source>
        <translation>高度またはリード</translation>
    </message>
    <message>
        <source>Charts by time or distance</source>
        <translation>グラフの横軸（時間・距離）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Crop to this</source>
        <translation>この区間だけ残す</translation>
    </message>
    <message>
        <source>Earlier workout to compare with</source>
        <translation>比較する過去のワークアウト</translation>
    </message>
</context>
<context>
    <name>CheckInBox</name>
    <message>
        <source>Check in</source>
        <translation>今日の調子</translation>
    </message>
    <message>
        <source>Checked in: %1</source>
        <translation>記録しました：%1</translation>
    </message>
    <message>
        <source>That is taken back.</source>
        <translation>取り消しました。</translation>
    </message>
    <message>
        <source>I feel awful today</source>
        <translation>今日はとても調子が悪い</translation>
    </message>
    <message>
        <source>I feel tired today</source>
        <translation>今日は疲れている</translation>
    </message>
    <message>
        <source>I feel all right today</source>
        <translation>今日はふつう</translation>
    </message>
    <message>
        <source>I feel good today</source>
        <translation>今日は調子がよい</translation>
    </message>
    <message>
        <source>I feel great today</source>
        <translation>今日は絶好調</translation>
    </message>
    <message>
        <source>Pain %1/10</source>
        <translation>痛み %1/10</translation>
    </message>
    <message>
        <source>Still sore?</source>
        <translation>まだ痛む？</translation>
    </message>
    <message>
        <source>Pain…</source>
        <translation>痛み…</translation>
    </message>
    <message>
        <source>Say where it hurts and how much. The plan follows at once.</source>
        <translation>痛む場所と強さを記録します。すぐプランに反映されます。</translation>
    </message>
    <message>
        <source>I&apos;m ill today</source>
        <translation>今日は体調不良</translation>
    </message>
    <message>
        <source>How do you feel today?</source>
        <translation>今日の調子は？</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Usage: debrief-cli [--db FILE] COMMAND</source>
        <translation>使い方：debrief-cli [--db FILE] COMMAND</translation>
    </message>
    <message>
        <source>Without --db, the database is %1</source>
        <translation>--db を省略した場合のデータベース：%1</translation>
    </message>
    <message>
        <source>Usage: debrief-cli [--db FILE] %1</source>
        <translation>使い方：debrief-cli [--db FILE] %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, %2 (workout %3)</source>
        <translation>%1、%2（ワークアウト%3）</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>パフォーマンス</translation>
    </message>
    <message>
        <source>HR &amp; Efficiency</source>
        <translation>心拍数と効率</translation>
    </message>
    <message>
        <source>Training Status</source>
        <translation>トレーニングステータス</translation>
    </message>
    <message>
        <source>%1: %2 (target: %3)</source>
        <translation>%1：%2（目標：%3）</translation>
    </message>
    <message>
        <source>Eyes On</source>
        <translation>要チェック</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>今日の実績</translation>
    </message>
    <message>
        <source>Show a workout&apos;s Coach Cards; by default the newest&apos;s</source>
        <translation>ワークアウトのコーチカードを表示（既定は最新）</translation>
    </message>
    <message>
        <source>Show what to do today, and why</source>
        <translation>今日のメニューとその理由を表示</translation>
    </message>
    <message>
        <source>--%1 must be a date, written YYYY-MM-DD.</source>
        <translation>--%1 には日付をYYYY-MM-DD形式で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a workout&apos;s id.</source>
        <translation>「%1」はワークアウトのIDではありません。</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>スキップ %1：%2</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>補足 %1：%2</translation>
    </message>
    <message>
        <source>Warning for %1: %2</source>
        <translation>警告 %1：%2</translation>
    </message>
    <message>
        <source>Failed %1: %2</source>
        <translation>失敗 %1：%2</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のいずれかを指定してください：%2。</translation>
    </message>
    <message>
        <source>%1 Import it again with --dates day-first or --dates month-first.</source>
        <translation>%1 --dates day-first または --dates month-first を付けて、もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>Import files, folders and archives</source>
        <translation>ファイル、フォルダー、アーカイブをインポート</translation>
    </message>
    <message>
        <source>Fill an empty database with a simulated athlete</source>
        <translation>空のデータベースに架空のアスリートを作成</translation>
    </message>
    <message>
        <source>Looking up: %1</source>
        <translation>参照中：%1</translation>
    </message>
    <message>
        <source>Serve the tools to an MCP client, on standard input and output</source>
        <translation>標準入出力でMCPクライアントにツールを提供</translation>
    </message>
    <message>
        <source>Have your language model answer a question through the tools</source>
        <translation>言語モデルがツールを使って質問に回答</translation>
    </message>
    <message>
        <source>Print a workout&apos;s prompt and findings, to paste into any chat</source>
        <translation>チャットに貼り付けられるよう、ワークアウトのプロンプトと分析結果を出力</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n workout(s) to %1.</source>
        <translation>
            <numerusform>ワークアウト%n件を%1にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored. What the database held before is kept in %1.</source>
        <translation>復元しました。復元前のデータは%1に残してあります。</translation>
    </message>
    <message>
        <source>Write all originals, tables, notes and settings as files</source>
        <translation>元ファイル、表、メモ、設定をすべてファイルに書き出し</translation>
    </message>
    <message>
        <source>Copy the database into one file</source>
        <translation>データベースを1つのファイルにコピー</translation>
    </message>
    <message>
        <source>Go back to a backup, keeping a copy of the present state</source>
        <translation>現在の状態のコピーを残して、バックアップから復元</translation>
    </message>
    <message>
        <source>Only a threshold has a date; leave out --from.</source>
        <translation>日付を指定できるのは閾値だけです。--from を外してください。</translation>
    </message>
    <message>
        <source>Set a threshold, from today unless dated, or a preference</source>
        <translation>閾値（日付の指定がなければ今日から適用）や各種設定を変更</translation>
    </message>
    <message>
        <source>Register an application at %1 with the redirect URI %2, and set DEBRIEF_OURA_CLIENT_ID and DEBRIEF_OURA_CLIENT_SECRET.</source>
        <translation>%1 でリダイレクトURIを %2 としてアプリケーションを登録し、DEBRIEF_OURA_CLIENT_ID と DEBRIEF_OURA_CLIENT_SECRET を設定してください。</translation>
    </message>
    <message>
        <source>Sign in at this address, in a browser on this computer:</source>
        <translation>このパソコンのブラウザーで、次のアドレスからサインインしてください：</translation>
    </message>
    <message>
        <source>Connect a service, or show which are connected</source>
        <translation>サービスに接続、または接続状況を表示</translation>
    </message>
    <message>
        <source>Forget a service&apos;s key and, if asked, its data</source>
        <translation>サービスのキーを削除（指定すればデータも削除）</translation>
    </message>
    <message>
        <source>Bring what is new from the connected services</source>
        <translation>接続中のサービスから新しいデータを取得</translation>
    </message>
    <message>
        <source>Run one tool and print its JSON</source>
        <translation>ツールを1つ実行してJSONを出力</translation>
    </message>
    <message>
        <source>List the tools and their arguments</source>
        <translation>ツールと引数の一覧を表示</translation>
    </message>
    <message>
        <source>The metric must be one of: %1.</source>
        <translation>指標には次のいずれかを指定してください：%1。</translation>
    </message>
    <message>
        <source>Explain a workout against your usual; by default the newest</source>
        <translation>ワークアウトをいつもと比べて解説（既定は最新）</translation>
    </message>
    <message>
        <source>The start must be a local date and time, as in 2026-06-16T18:00.</source>
        <translation>開始は 2026-06-16T18:00 のように現地の日時で指定してください。</translation>
    </message>
    <message>
        <source>A workout needs --sport and --minutes.</source>
        <translation>ワークアウトには --sport と --minutes が必要です。</translation>
    </message>
    <message>
        <source>Added as workout %1.</source>
        <translation>ワークアウト %1 として追加しました。</translation>
    </message>
    <message>
        <source>Add a workout that no watch recorded; it needs --sport and --minutes</source>
        <translation>ウォッチで記録していないワークアウトを追加します（--sport と --minutes が必要）</translation>
    </message>
    <message>
        <source>--crop takes two times from the recording&apos;s start, as in 0 2400 or 1:30 40:00.</source>
        <translation>--crop には、0 2400 や 1:30 40:00 のように記録開始からの時間を2つ指定します。</translation>
    </message>
    <message>
        <source>Say what to correct, as in --kind race, or give --undo alone.</source>
        <translation>--kind race のように修正する内容を指定するか、--undo だけを指定してください。</translation>
    </message>
    <message>
        <source>Correct a workout; its file stays as it came</source>
        <translation>ワークアウトを修正します（元のファイルは変わりません）</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>シューズ</translation>
    </message>
    <message>
        <source>%1: %2 (%3: %4)</source>
        <translation>%1：%2（%3：%4）</translation>
    </message>
    <message>
        <source>Best moment</source>
        <translation>週のハイライト</translation>
    </message>
    <message>
        <source>One thing to watch</source>
        <translation>気をつけたいこと</translation>
    </message>
    <message>
        <source>Name any day of the week, written YYYY-MM-DD.</source>
        <translation>その週のいずれかの日を YYYY-MM-DD で指定してください。</translation>
    </message>
    <message>
        <source>Review a week; by default that of the newest workout</source>
        <translation>1週間を振り返る（既定は最新のワークアウトの週）</translation>
    </message>
    <message>
        <source>All sports</source>
        <translation>すべての種目</translation>
    </message>
    <message>
        <source>Workouts</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>--period must be week, month or year.</source>
        <translation>--period には week、month、year のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--sport must be all, or one of: %1.</source>
        <translation>--sport には all か、次のいずれかを指定してください：%1。</translation>
    </message>
    <message>
        <source>No records yet. They come from outdoor runs, rides and swims.</source>
        <translation>自己ベストはまだありません。屋外のラン、ライド、スイムから記録されます。</translation>
    </message>
    <message>
        <source>Add up distance, time, ascent and load</source>
        <translation>距離、時間、上昇量、負荷を集計する</translation>
    </message>
    <message>
        <source>List your records, with those that they beat</source>
        <translation>自己ベストとその履歴を表示する</translation>
    </message>
    <message>
        <source>Name the pair, as in: shoe Blue --default</source>
        <translation>シューズの名前を指定してください。例：shoe Blue --default</translation>
    </message>
    <message>
        <source>These options do not go together. --from needs --default, and --remove stands alone.</source>
        <translation>このオプションは組み合わせられません。--from には --default が必要で、--remove は単独で使います。</translation>
    </message>
    <message>
        <source>No shoes yet. Add a pair: shoe NAME --default</source>
        <translation>シューズはまだありません。追加するには：shoe NAME --default</translation>
    </message>
    <message>
        <source>List your shoes; add or change the pair that is named</source>
        <translation>シューズを一覧する。名前を指定すると追加・変更する</translation>
    </message>
    <message>
        <source>Races from 1.5 to 42.2 km can be predicted.</source>
        <translation>予測できるのは 1.5 km から 42.2 km のレースです。</translation>
    </message>
    <message>
        <source>%1: %2 at %3 (%4)</source>
        <translation>%1：%2、%3（%4）</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>%1時点</translation>
    </message>
    <message>
        <source>Say what you could race, and what that rests on</source>
        <translation>レースの予測タイムとその根拠を表示します</translation>
    </message>
    <message>
        <source>--%1 must be a whole number.</source>
        <translation>--%1には整数を指定してください。</translation>
    </message>
    <message>
        <source>Say how much it hurts, with --pain from 0 to 10.</source>
        <translation>痛みの強さを--painで0～10の範囲で指定してください。</translation>
    </message>
    <message>
        <source>Give --ill or --well, not both.</source>
        <translation>--illと--wellは同時に指定できません。</translation>
    </message>
    <message>
        <source>%1 is still to come. To keep days free, use plan block.</source>
        <translation>%1はまだ先の日です。予定を空けるにはplan blockを使ってください。</translation>
    </message>
    <message>
        <source>Feel: %1 of 5</source>
        <translation>体調：5段階中%1</translation>
    </message>
    <message>
        <source>Pain: %1 of 10</source>
        <translation>痛み：10段階中%1</translation>
    </message>
    <message>
        <source>Pain: %1 of 10 (%2)</source>
        <translation>痛み：10段階中%1（%2）</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>体調不良</translation>
    </message>
    <message>
        <source>No check-in</source>
        <translation>チェックインなし</translation>
    </message>
    <message>
        <source>Say how you are on a morning; the plan follows at once</source>
        <translation>その朝の体調を記録します。すぐプランに反映されます</translation>
    </message>
    <message>
        <source>No pain or illness on record.</source>
        <translation>痛みや体調不良の記録はありません。</translation>
    </message>
    <message>
        <source>List your spells of pain and illness</source>
        <translation>痛みや体調不良の期間を一覧表示する</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it YYYY-MM-DD.</source>
        <translation>「%1」は日付ではありません。YYYY-MM-DDの形で入力してください。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>Your change is saved.</source>
        <translation>変更を保存しました。</translation>
    </message>
    <message>
        <source>Change the plan with move DAY DAY, swap DAY DAY, skip DAY, block DAY [LAST] or reset DAY [LAST], and without --ics.</source>
        <translation>プランの変更にはmove DAY DAY、swap DAY DAY、skip DAY、block DAY [LAST]、reset DAY [LAST]のいずれかを、--icsなしで指定してください。</translation>
    </message>
    <message>
        <source>%1 is not in the plan, which runs from %2 to %3.</source>
        <translation>%1はプランの期間（%2～%3）に含まれていません。</translation>
    </message>
    <message>
        <source>Name the file, with --out FILE.</source>
        <translation>--out FILEでファイルを指定してください。</translation>
    </message>
    <message>
        <source>Show your plan, save it as a calendar, or change its days</source>
        <translation>プランを表示、カレンダーとして保存、または日程を変更します</translation>
    </message>
    <message>
        <source>Save a day&apos;s session as a FIT workout; it needs --out</source>
        <translation>その日のメニューをFITワークアウトとして保存します。--outが必要です</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1の週</translation>
    </message>
    <message>
        <source>Lighter week</source>
        <translation>軽めの週</translation>
    </message>
    <message>
        <source>%1 of running, the race included</source>
        <translation>ラン%1（レースを含む）</translation>
    </message>
    <message>
        <source>%1 of running</source>
        <translation>ラン%1</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>合計%1</translation>
    </message>
    <message>
        <source>%1 already run</source>
        <translation>走行済み%1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休養</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Take note</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>What has changed</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>--goal must be a time, such as 1:45:00 or 24:30.</source>
        <translation>--goalには1:45:00や24:30のようなタイムを指定してください。</translation>
    </message>
    <message>
        <source>No race is saved for %1.</source>
        <translation>%1のレースは保存されていません。</translation>
    </message>
    <message>
        <source>Write race add DATE KM, race list or race remove DATE. The options go with add.</source>
        <translation>race add DATE KM、race list、race remove DATEのいずれかを指定してください。オプションはaddでのみ使えます。</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>No races are saved. Add one: race add DATE KM</source>
        <translation>保存したレースはありません。追加するには：race add DATE KM</translation>
    </message>
    <message>
        <source>Save, list or remove your races</source>
        <translation>レースを保存、一覧表示、削除します</translation>
    </message>
    <message>
        <source>Send the sessions of the next seven days</source>
        <translation>今後7日間のメニューを送信します</translation>
    </message>
    <message>
        <source>No race is saved, so give a distance in kilometres or a course.</source>
        <translation>保存されたレースがないため、距離（km）かコースを指定してください。</translation>
    </message>
    <message>
        <source>Give a race&apos;s splits, on the flat or by a course&apos;s hills</source>
        <translation>レースのスプリットを、平坦またはコースの起伏に合わせて示します</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no service. Name garmin, intervals or oura.</source>
        <translation>「%1」というサービスはありません。garmin、intervals、ouraのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Make a key at %1, and set %2 to it.</source>
        <translation>%1でキーを作成し、%2に設定してください。</translation>
    </message>
    <message>
        <source>The weather takes no --since: it covers the whole log.</source>
        <translation>天気は記録全体が対象のため、--since は指定できません。</translation>
    </message>
    <message>
        <source>The weather is off, and deleted.</source>
        <translation>天気の取得をオフにし、データを削除しました。</translation>
    </message>
    <message>
        <source>The weather is off. What was fetched stays.</source>
        <translation>天気の取得をオフにしました。取得済みのデータは残ります。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
</context>
<context>
    <name>ConnectDialog</name>
    <message>
        <source>Connect %1</source>
        <translation>%1に接続</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
</context>
<context>
    <name>ConnectionRow</name>
    <message>
        <source>Connect %1…</source>
        <translation>%1に接続…</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>今すぐ同期</translation>
    </message>
    <message>
        <source>Disconnect…</source>
        <translation>接続を解除…</translation>
    </message>
    <message>
        <source>Disconnect %1</source>
        <translation>%1の接続を解除</translation>
    </message>
    <message>
        <source>Leave the demo to connect.</source>
        <translation>接続するには、デモを終了してください。</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>同期中…</translation>
    </message>
    <message>
        <source>Brings workouts with their files, sleep, HRV, stress, Body Battery and zones.</source>
        <translation>ワークアウトとそのファイル、睡眠、HRV、ストレス、Body Battery、ゾーンを取得します。</translation>
    </message>
    <message>
        <source>Brings sleep, HRV and resting heart rate.</source>
        <translation>睡眠、HRV、安静時心拍数を取得します。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Brings workouts and nights from a Coros, Suunto, Polar, Garmin or other watch, and can pass your plan on.</source>
        <translation>Coros、Suunto、Polar、Garminなどのウォッチからワークアウトと睡眠を取り込み、プランを送ることもできます。</translation>
    </message>
</context>
<context>
    <name>Connections</name>
    <message>
        <source>Garmin is disconnected. To end the key itself, delete it in Garmin Connect.</source>
        <translation>Garminの接続を解除しました。キー自体を無効にするには、Garmin Connectで削除してください。</translation>
    </message>
    <message>
        <source>Oura is disconnected.</source>
        <translation>Ouraの接続を解除しました。</translation>
    </message>
    <message>
        <source>Oura is disconnected here, but did not confirm it. To be sure, remove the application&apos;s access in your Oura account.</source>
        <translation>こちらでは接続を解除しましたが、Ouraからの確認が取れませんでした。念のため、Ouraアカウントでアプリケーションのアクセス権を削除してください。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Needs a new key</source>
        <translation>新しいキーが必要</translation>
    </message>
    <message>
        <source>Needs a new sign-in</source>
        <translation>再サインインが必要</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Sync failed</source>
        <translation>同期に失敗</translation>
    </message>
    <message>
        <source>Last synced today at %1</source>
        <translation>最終同期：今日 %1</translation>
    </message>
    <message>
        <source>Last synced %1 at %2</source>
        <translation>最終同期：%1 %2</translation>
    </message>
    <message>
        <source>Paste your key first.</source>
        <translation>先にキーを貼り付けてください。</translation>
    </message>
    <message>
        <source>Paste the client ID and the client secret first.</source>
        <translation>先にクライアントIDとクライアントシークレットを貼り付けてください。</translation>
    </message>
    <message>
        <source>No complete sync yet</source>
        <translation>完了した同期はまだありません</translation>
    </message>
    <message>
        <source>%1 stays connected for as long as %2 is set.</source>
        <translation>%2が設定されている間は、%1は接続されたままです。</translation>
    </message>
    <message>
        <source>intervals.icu is disconnected. To end the key itself, clear it in the settings there.</source>
        <translation>intervals.icuの接続を解除しました。キー自体を無効にするには、intervals.icuの設定で消去してください。</translation>
    </message>
</context>
<context>
    <name>ConnectionsSection</name>
    <message>
        <source>Connections</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Debrief syncs when it starts, and every three hours while it is open.</source>
        <translation>Debriefは起動時と、起動中は3時間ごとに同期します。</translation>
    </message>
    <message>
        <source>Send my plan</source>
        <translation>プランを送る</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>The model did not come to an answer. Try a narrower question.</source>
        <translation>モデルは回答をまとめられませんでした。質問を絞ってみてください。</translation>
    </message>
    <message>
        <source>The model kept writing figures of its own, so its answer is not shown. Ask again, or choose another model.</source>
        <translation>モデルが独自の数値を書き続けたため、回答は表示しません。もう一度質問するか、別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>The course has no altitude, or too little to show its hills. Export it as a track with elevation.</source>
        <translation>コースに標高がないか、起伏を知るには足りません。標高付きのトラックとして書き出してください。</translation>
    </message>
    <message>
        <source>A course must be one GPX file.</source>
        <translation>コースは1つのGPXファイルにしてください。</translation>
    </message>
    <message>
        <source>The course&apos;s file is damaged or cut short at line %1.</source>
        <translation>コースのファイルは%1行目で壊れているか、途切れています。</translation>
    </message>
    <message>
        <source>The file holds no track or route.</source>
        <translation>ファイルにトラックもルートもありません。</translation>
    </message>
    <message>
        <source>The file holds several tracks that do not join. Save your course alone.</source>
        <translation>ファイルに、つながらない複数のトラックがあります。走るコースだけを保存してください。</translation>
    </message>
</context>
<context>
    <name>CurveTab</name>
    <message>
        <source>The best that you held without a stop for each length of time. Only believed efforts count, and a descent earns no credit.</source>
        <translation>それぞれの時間を止まらずに維持できた最高値です。信頼できる記録だけを使い、下りで得た分は差し引きます。</translation>
    </message>
    <message>
        <source>No pace curve yet</source>
        <translation>ペース曲線はまだありません</translation>
    </message>
    <message>
        <source>No power curve yet</source>
        <translation>パワー曲線はまだありません</translation>
    </message>
    <message>
        <source>Import the file of an outdoor run. A treadmill or a row of a table gives none.</source>
        <translation>屋外のランのファイルをインポートしてください。トレッドミルや表の行からは作れません。</translation>
    </message>
    <message>
        <source>Import the file of a ride with a power meter.</source>
        <translation>パワーメーターで記録したライドのファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>The slope of a straight line through your best efforts of 3 to 20 minutes in this period. It is too low if they were not all-out.</source>
        <translation>この期間の3〜20分のベストに当てはめた直線の傾きです。全力の記録でなければ低めに出ます。</translation>
    </message>
    <message>
        <source>Best pace for each duration</source>
        <translation>時間ごとのベストペース</translation>
    </message>
    <message>
        <source>Best power for each duration</source>
        <translation>時間ごとのベストパワー</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>この期間</translation>
    </message>
    <message>
        <source>Best ever</source>
        <translation>歴代ベスト</translation>
    </message>
    <message>
        <source>Set in</source>
        <translation>達成時期</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>Best efforts by duration</source>
        <translation>時間ごとのベスト</translation>
    </message>
</context>
<context>
    <name>DateEdit</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>DeletedSection</name>
    <message>
        <source>Deleted workouts</source>
        <translation>削除したワークアウト</translation>
    </message>
    <message>
        <source>Importing their files again does not bring them back.</source>
        <translation>ファイルをもう一度インポートしても、元には戻りません。</translation>
    </message>
    <message numerus="yes">
        <source>%n deleted workout(s) can be restored.</source>
        <translation>
            <numerusform>削除したワークアウト%n件を復元できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No workout is deleted.</source>
        <translation>削除したワークアウトはありません。</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>すべて復元</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>This database is in use, and the demo athlete would mix with what it holds. Name a new one with --db.</source>
        <translation>このデータベースは使用中のため、デモアスリートのデータが混ざってしまいます。--db で新しいデータベースを指定してください。</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>一時フォルダーを作成できませんでした：%1</translation>
    </message>
</context>
<context>
    <name>DemoAthlete</name>
    <message numerus="yes">
        <source>The demo athlete can have from 1 to %n year(s) of training.</source>
        <translation>
            <numerusform>デモアスリートのトレーニング期間は1～%n年です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Creating the demo athlete was cancelled.</source>
        <translation>デモアスリートの作成をキャンセルしました。</translation>
    </message>
    <message>
        <source>Creating the demo athlete</source>
        <translation>デモアスリートを作成中</translation>
    </message>
    <message>
        <source>%1 × %2 min</source>
        <translation>%2分 × %1本</translation>
    </message>
    <message>
        <source>Tempo %1 min</source>
        <translation>テンポ%1分</translation>
    </message>
    <message>
        <source>Half marathon</source>
        <translation>ハーフマラソン</translation>
    </message>
    <message>
        <source>Demo watch</source>
        <translation>デモウォッチ</translation>
    </message>
    <message>
        <source>Daily trainer %1</source>
        <translation>デイリートレーナー %1</translation>
    </message>
    <message>
        <source>Park 10K</source>
        <translation>パーク10K</translation>
    </message>
    <message>
        <source>Riverside Half</source>
        <translation>リバーサイドハーフ</translation>
    </message>
    <message>
        <source>Left calf</source>
        <translation>左ふくらはぎ</translation>
    </message>
</context>
<context>
    <name>DisconnectDialog</name>
    <message>
        <source>Disconnect %1</source>
        <translation>%1の接続を解除</translation>
    </message>
    <message>
        <source>Debrief forgets your key and stops syncing.</source>
        <translation>キーを削除し、同期を停止します。</translation>
    </message>
    <message>
        <source>Debrief gives back your consent and stops syncing.</source>
        <translation>アクセスの許可を取り消し、同期を停止します。</translation>
    </message>
    <message>
        <source>Also delete all that came from %1</source>
        <translation>%1から取得したデータもすべて削除</translation>
    </message>
    <message>
        <source>That is every synced night. Nights from an export file stay. Nothing changes at Oura.</source>
        <translation>対象は、同期した睡眠データすべてです。エクスポートファイルから取り込んだ分は残ります。Oura側のデータは変わりません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>接続を解除</translation>
    </message>
    <message>
        <source>Disconnect and delete</source>
        <translation>解除して削除</translation>
    </message>
    <message>
        <source>That is the synced workouts with your notes on them, and the synced nights. What you imported stays. Nothing changes at %1.</source>
        <translation>同期したワークアウトとそのメモ、同期した睡眠が対象です。インポートしたものは残ります。%1側は何も変わりません。</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>yd</source>
        <translation>yd</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>mi</source>
        <translation>mi</translation>
    </message>
    <message>
        <source>/100m</source>
        <translation>/100m</translation>
    </message>
    <message>
        <source>/100yd</source>
        <translation>/100yd</translation>
    </message>
    <message>
        <source>/500m</source>
        <translation>/500m</translation>
    </message>
    <message>
        <source>/km</source>
        <translation>/km</translation>
    </message>
    <message>
        <source>/mi</source>
        <translation>/mi</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>mph</source>
        <translation>mph</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>°F</source>
        <translation>°F</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>h</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>bpm</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日(ddd)</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <comment>hours and minutes</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 a 100 m</source>
        <translation>100mあたり%1</translation>
    </message>
    <message>
        <source>%1 a 100 yd</source>
        <translation>100ydあたり%1</translation>
    </message>
    <message>
        <source>%1 a km</source>
        <translation>1kmあたり%1</translation>
    </message>
    <message>
        <source>%1 a mile</source>
        <translation>1マイルあたり%1</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <comment>minutes and seconds</comment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DownloadImporter</name>
    <message>
        <source>The workout of %1</source>
        <translation>%1のワークアウト</translation>
    </message>
    <message>
        <source>“%1” of %2</source>
        <translation>%2の「%1」</translation>
    </message>
    <message>
        <source>Its file did not arrive, and the next sync asks again. %1</source>
        <translation>ファイルを取得できなかったため、次回の同期で再試行します。%1</translation>
    </message>
    <message>
        <source>It has neither a usable file nor a duration, so it was left out.</source>
        <translation>使えるファイルも時間もないため、取り込みませんでした。</translation>
    </message>
    <message>
        <source>No temporary file could be written: %1</source>
        <translation>一時ファイルに書き込めませんでした：%1</translation>
    </message>
    <message>
        <source>Its file cannot be used, so only its totals are kept. %1</source>
        <translation>ファイルを使えないため、合計値だけを保存しました。%1</translation>
    </message>
</context>
<context>
    <name>EditTab</name>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Delete this workout</source>
        <translation>このワークアウトを削除</translation>
    </message>
    <message>
        <source>These overlap in time, so they count once. Separate one that was a workout of its own.</source>
        <translation>時間が重なっているため、1回として数えています。別のワークアウトだったものは分離してください。</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>This recording is not merged with another.</source>
        <translation>この記録は、ほかの記録と統合されていません。</translation>
    </message>
    <message>
        <source>Nobody covers that distance so quickly in this sport. Check the distance, its unit and the sport.</source>
        <translation>この種目でその距離をその時間で進むことはできません。距離、単位、種目を確認してください。</translation>
    </message>
    <message>
        <source>That is not a valid date and time.</source>
        <translation>有効な日時ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>A workout lasts from one minute to %n day(s).</source>
        <translation>
            <numerusform>ワークアウトの時間は1分から%n日までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file of a typed workout is damaged.</source>
        <translation>手入力したワークアウトのファイルが壊れています。</translation>
    </message>
    <message>
        <source>Nothing was recorded in that stretch.</source>
        <translation>その区間には記録がありません。</translation>
    </message>
    <message>
        <source>This workout has only totals, so it cannot be cropped.</source>
        <translation>このワークアウトには合計値しかないため、トリミングできません。</translation>
    </message>
    <message>
        <source>A crop must start before it ends, and lie within the recording: from 0 to %1 (%2 seconds).</source>
        <translation>トリミングの開始は終了より前にし、記録の範囲内（0 から %1、%2 秒）に収めてください。</translation>
    </message>
    <message>
        <source>A crop must keep at least %1 seconds with the timer running.</source>
        <translation>トリミング後に、計測中の時間が %1 秒以上残るようにしてください。</translation>
    </message>
    <message>
        <source>That workout has no correction to undo.</source>
        <translation>そのワークアウトには元に戻せる修正がありません。</translation>
    </message>
    <message>
        <source>There is already a workout at that time. Correct that one, or choose another time.</source>
        <translation>その時刻にはすでにワークアウトがあります。そちらを修正するか、別の時刻を選んでください。</translation>
    </message>
    <message>
        <source>That time is still to come. Add a workout once you have done it.</source>
        <translation>未来の時刻です。ワークアウトは終えてから追加してください。</translation>
    </message>
</context>
<context>
    <name>EfficiencyPanel</name>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Workout</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Six-week median</source>
        <translation>6週間の中央値</translation>
    </message>
    <message>
        <source>W for each bpm</source>
        <translation>W/bpm</translation>
    </message>
    <message>
        <source>%1 a heartbeat</source>
        <translation>%1/拍</translation>
    </message>
    <message>
        <source>Nothing to follow yet</source>
        <translation>推移はまだ表示できません</translation>
    </message>
    <message>
        <source>This needs easy or long rides with power and heart rate. Try a longer period.</source>
        <translation>パワーと心拍数を記録したイージーライドかロングライドが必要です。期間を長くしてみてください。</translation>
    </message>
    <message>
        <source>This needs easy or long runs with heart rate. Try a longer period.</source>
        <translation>心拍数を記録したイージーランかロングランが必要です。期間を長くしてみてください。</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>What you get for each heartbeat in easy and long workouts: speed with the hills and any known weather allowed for, or power. Higher is better.</source>
        <translation>イージーとロングのワークアウトで、心拍1拍あたりに得られるスピード（坂と、わかる場合は天候を補正）またはパワーです。高いほど良好です。</translation>
    </message>
    <message>
        <source>Up %1% in equal conditions</source>
        <translation>同じ条件で%1%上昇</translation>
    </message>
    <message>
        <source>No clear change in equal conditions</source>
        <translation>同じ条件では明確な変化なし</translation>
    </message>
    <message>
        <source>Down %1% in equal conditions</source>
        <translation>同じ条件で%1%低下</translation>
    </message>
</context>
<context>
    <name>ExchangeView</name>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Looking up: %1…</source>
        <translation>参照中：%1…</translation>
    </message>
    <message>
        <source>The model looked nothing up for this answer.</source>
        <translation>この回答では、モデルはデータを参照していません。</translation>
    </message>
    <message>
        <source>What the model looked up</source>
        <translation>モデルが参照したデータ</translation>
    </message>
    <message>
        <source>Show the data</source>
        <translation>データを表示</translation>
    </message>
    <message>
        <source>Hide the data</source>
        <translation>データを隠す</translation>
    </message>
    <message>
        <source>Looked up: %1</source>
        <translation>参照：%1</translation>
    </message>
</context>
<context>
    <name>ExecutionWords</name>
    <message>
        <source>That is with the hills allowed for.</source>
        <translation>坂を考慮したペースです。</translation>
    </message>
    <message>
        <source>Both repeats of %1 were inside the planned %2.</source>
        <translation>%1を2本とも、予定の%2の範囲でこなしました。</translation>
    </message>
    <message>
        <source>All %1 repeats of %2 were inside the planned %3.</source>
        <translation>%2を%1本すべて、予定の%3の範囲でこなしました。</translation>
    </message>
    <message>
        <source>On target</source>
        <translation>目標どおり</translation>
    </message>
    <message>
        <source>Nearly</source>
        <translation>ほぼ目標どおり</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1高い</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1低い</translation>
    </message>
    <message>
        <source>%1 fast</source>
        <translation>%1速い</translation>
    </message>
    <message>
        <source>%1 slow</source>
        <translation>%1遅い</translation>
    </message>
    <message>
        <source>You did the planned %1 × %2.</source>
        <translation>予定どおり%2を%1本こなしました。</translation>
    </message>
    <message>
        <source>You did %1 of the %2 planned repeats of %3.</source>
        <translation>%3を、予定の%2本のうち%1本こなしました。</translation>
    </message>
    <message>
        <source>You did %1 repeats of %3, where the plan had %2.</source>
        <translation>%3を%1本こなしました。予定は%2本でした。</translation>
    </message>
    <message>
        <source>Each was inside %1.</source>
        <translation>どれも%1の範囲内でした。</translation>
    </message>
    <message>
        <source>Each was inside %1, or close to it.</source>
        <translation>どれも%1の範囲内か、それに近い値でした。</translation>
    </message>
    <message>
        <source>Against %1, you had %2 on target, %3 over and %4 under.</source>
        <translation>目標の%1に対して、目標どおりが%2本、高めが%3本、低めが%4本でした。</translation>
    </message>
    <message>
        <source>Against %1, you had %2 on pace, %3 faster and %4 slower.</source>
        <translation>目標の%1に対して、目標どおりが%2本、速めが%3本、遅めが%4本でした。</translation>
    </message>
    <message>
        <source>On average they were %1 faster than %2.</source>
        <translation>平均すると、%2より%1速いペースでした。</translation>
    </message>
    <message>
        <source>On average they were %1 slower than %2.</source>
        <translation>平均すると、%2より%1遅いペースでした。</translation>
    </message>
    <message>
        <source>The last was %1 faster than %2, and the rest on pace.</source>
        <translation>最後の1本は%2より%1速く、ほかは目標どおりでした。</translation>
    </message>
    <message>
        <source>The last was %1 slower than %2, and the rest on pace.</source>
        <translation>最後の1本は%2より%1遅く、ほかは目標どおりでした。</translation>
    </message>
    <message>
        <source>Repeat %3 was %1 faster than %2, and the rest on pace.</source>
        <translation>%3本目は%2より%1速く、ほかは目標どおりでした。</translation>
    </message>
    <message>
        <source>Repeat %3 was %1 slower than %2, and the rest on pace.</source>
        <translation>%3本目は%2より%1遅く、ほかは目標どおりでした。</translation>
    </message>
    <message>
        <source>The last %3 were about %1 faster than %2.</source>
        <translation>最後の%3本は、%2より%1ほど速いペースでした。</translation>
    </message>
    <message>
        <source>The last %3 were about %1 slower than %2.</source>
        <translation>最後の%3本は、%2より%1ほど遅いペースでした。</translation>
    </message>
    <message>
        <source>Of those, %3 were about %1 faster than %2.</source>
        <translation>そのうち%3本は、%2より%1ほど速いペースでした。</translation>
    </message>
    <message>
        <source>Of those, %3 were about %1 slower than %2.</source>
        <translation>そのうち%3本は、%2より%1ほど遅いペースでした。</translation>
    </message>
    <message>
        <source>You did the planned %1 of work.</source>
        <translation>予定どおりメインを%1こなしました。</translation>
    </message>
    <message>
        <source>You did the planned %1.</source>
        <translation>予定どおり%1をこなしました。</translation>
    </message>
    <message>
        <source>You did %1 of work, close to the planned %2.</source>
        <translation>メインは%1で、ほぼ予定（%2）どおりです。</translation>
    </message>
    <message>
        <source>You did %1, close to the planned %2.</source>
        <translation>%1で、ほぼ予定（%2）どおりです。</translation>
    </message>
    <message>
        <source>You did %1 of work, where the plan had %2.</source>
        <translation>メインは%1でした。予定は%2でした。</translation>
    </message>
    <message>
        <source>You did %1, where the plan had %2.</source>
        <translation>予定の%2に対して、%1でした。</translation>
    </message>
    <message>
        <source>Your quickest %1 came at %2, inside the planned %3.</source>
        <translation>いちばん速い%1は%2で、予定の%3の範囲内でした。</translation>
    </message>
    <message>
        <source>Your quickest %1 came at %2, against a planned %3.</source>
        <translation>いちばん速い%1は%2でした。予定は%3でした。</translation>
    </message>
    <message>
        <source>At %1, it was inside the target of %2.</source>
        <translation>%1で、目標の%2の範囲内でした。</translation>
    </message>
    <message>
        <source>At %1, it was just outside the target of %2.</source>
        <translation>%1で、目標の%2をわずかに外れました。</translation>
    </message>
    <message>
        <source>It was %1 over the target of %2.</source>
        <translation>目標の%2を%1上回りました。</translation>
    </message>
    <message>
        <source>It was %1 under the target of %2.</source>
        <translation>目標の%2を%1下回りました。</translation>
    </message>
    <message>
        <source>It was %1 faster than the target of %2.</source>
        <translation>目標の%2より%1速いペースでした。</translation>
    </message>
    <message>
        <source>It was %1 slower than the target of %2.</source>
        <translation>目標の%2より%1遅いペースでした。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>ExplanationTab</name>
    <message>
        <source>Open in Coach</source>
        <translation>コーチで開く</translation>
    </message>
    <message>
        <source>Each bar starts where the one above ends, so they add up to the change. A whisker shows how far off a bar may be (95%). Grey bars are too small or too unsure to name.</source>
        <translation>各バーは1つ上のバーの終点から始まり、合計が全体の変化になります。ひげは誤差の範囲（95%）です。グレーのバーは、小さすぎるか不確かで、原因とは言えないものです。</translation>
    </message>
    <message>
        <source>The last five of the same sport, kind and surface, as on the Performance card.</source>
        <translation>「パフォーマンス」カードと同じく、種目・種類・路面が同じ直近5回です。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>Pace as compared</source>
        <translation>比較用ペース</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>気温</translation>
    </message>
    <message>
        <source>Workout</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Beside similar workouts</source>
        <translation>似たワークアウトとの比較</translation>
    </message>
    <message>
        <source>Show small effects</source>
        <translation>小さな影響も表示</translation>
    </message>
    <message>
        <source>From your recent average to this workout</source>
        <translation>最近の平均から今回まで</translation>
    </message>
</context>
<context>
    <name>ExplanationWords</name>
    <message>
        <source>This workout gives no figure for %1.</source>
        <translation>このワークアウトには、%1の値がありません。</translation>
    </message>
    <message>
        <source>%1, with too few workouts before it to say what is usual.</source>
        <translation>%1でした。これより前のワークアウトが少なく、いつもの値はまだわかりません。</translation>
    </message>
    <message>
        <source>The same as your usual: %1.</source>
        <translation>いつもと同じ%1です。</translation>
    </message>
    <message>
        <source>%1 than your usual: %2 against %3.</source>
        <translation>いつもより%1なりました。いつもは%3、今回は%2です。</translation>
    </message>
    <message>
        <source>Debrief explains runs, rides and swims of eight minutes or more that recorded the measure.</source>
        <translation>Debriefが解説できるのは、この指標を記録した8分以上のラン、バイク、スイムです。</translation>
    </message>
    <message>
        <source>Too few workouts yet to say why: it takes %1 comparable ones in the year before.</source>
        <translation>理由を示すには、ワークアウトがまだ足りません。直前の1年間に、比較できるものが%1回必要です。</translation>
    </message>
    <message>
        <source>It was %1 than expected, beyond your normal spread of %2. You marked yourself ill, which may well be why.</source>
        <translation>予測より%1、通常のばらつき（%2）を超えています。体調不良と記録されているので、そのためかもしれません。</translation>
    </message>
    <message>
        <source>It was %1 than expected, beyond your normal spread of %2, and nothing recorded says why.</source>
        <translation>予測より%1、通常のばらつき（%2）を超えています。記録からは、理由はわかりません。</translation>
    </message>
    <message>
        <source>Nothing unusual: no cause stands out, and your normal spread is %1 either way.</source>
        <translation>特に変わった点はありません。目立つ原因はなく、通常のばらつきは±%1です。</translation>
    </message>
    <message>
        <source>The rest is within your normal spread of %1.</source>
        <translation>残りは、通常のばらつき（%1）の範囲内です。</translation>
    </message>
    <message>
        <source>Without a measure of effort, an easy day cannot be told from a bad one, so sleep and load were not tested.</source>
        <translation>強度の指標がないと、イージーの日と不調の日を区別できないため、睡眠と負荷は検証していません。</translation>
    </message>
    <message>
        <source>%1 usually matters for you, but is unknown for this day.</source>
        <translation>あなたの場合、%1はふだん結果に関わりますが、この日はデータがありません。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Testing sleep and HRV takes %1 workouts with the night before recorded.</source>
        <translation>睡眠とHRVの検証には、前夜の記録があるワークアウトが%1回必要です。</translation>
    </message>
    <message>
        <source>Tested, with no clear link to %1 so far: %2.</source>
        <translation>%2も調べましたが、今のところ%1との明確な関連は見つかっていません。</translation>
    </message>
    <message>
        <source>A race is held against your other races. What your everyday workouts show does not reach that far.</source>
        <translation>レースはほかのレースと比べます。普段のワークアウトから分かることは、レースには当てはめません。</translation>
    </message>
    <message numerus="yes">
        <source>Your usual is the middle of your last %n workout(s) with efforts of about this length.</source>
        <translation>
            <numerusform>「いつも」は、同じくらいの長さの疾走を含む直近%n回の中央値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few workouts like this one to say why: it takes %1 earlier ones on this surface.</source>
        <translation>似たワークアウトが少なく、理由はまだ分かりません。この路面で%1回の記録が必要です。</translation>
    </message>
    <message>
        <source>Too unlike your other workouts to say why. Far beyond any in the year before: %1.</source>
        <translation>ほかのワークアウトと違いすぎるため、理由は分かりません。過去1年の範囲を大きく超えたもの：%1。</translation>
    </message>
    <message>
        <source>It was %1 than expected, beyond your normal spread of %2. You had lately been ill.</source>
        <translation>予測より%1、通常のばらつき（%2）を超えています。少し前に体調不良の記録があります。</translation>
    </message>
    <message>
        <source>It was %1 than expected, beyond your normal spread of %2. You had reported pain.</source>
        <translation>予測より%1、通常のばらつき（%2）を超えています。痛みの記録があります。</translation>
    </message>
    <message>
        <source>It was %1 than expected, beyond your normal spread of %2. You felt low that morning.</source>
        <translation>予測より%1、通常のばらつき（%2）を超えています。その朝は調子が良くありませんでした。</translation>
    </message>
    <message>
        <source>The same as your recent average: %1.</source>
        <translation>最近の平均と同じ%1でした。</translation>
    </message>
    <message>
        <source>%1 than your recent average: %2 against %3.</source>
        <translation>最近の平均より%1なりました。平均は%3、今回は%2です。</translation>
    </message>
    <message>
        <source>Your recent average is over %1 steady workouts of any kind.</source>
        <translation>「最近の平均」は、一定の強度で行った直近%1回の平均で、種類は問いません。</translation>
    </message>
    <message>
        <source>Hard efforts are done to a plan, so they are held against similar ones.</source>
        <translation>高強度の練習は設定どおりに行うものなので、似た練習と比べます。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This export was made by a newer version of Debrief. Update Debrief to get its settings and notes back.</source>
        <translation>新しいバージョンのDebriefで作成されたエクスポートです。設定とメモを戻すには、Debriefを更新してください。</translation>
    </message>
    <message>
        <source>The export&apos;s list of settings and notes is damaged.</source>
        <translation>エクスポート内の設定とメモの一覧が破損しています。</translation>
    </message>
    <message>
        <source>The folder %1 holds other files. Choose an empty one.</source>
        <translation>フォルダー%1にはほかのファイルがあります。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The export was cancelled, and is not complete.</source>
        <translation>エクスポートはキャンセルされ、完了していません。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>The export in %1 holds what this database does not, and was left as it is. Choose an empty folder.</source>
        <translation>%1のエクスポートには、このデータベースにないデータが含まれているため、そのままにしました。空のフォルダーを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>All was exported except %n damaged file(s) in the database.</source>
        <translation>
            <numerusform>データベース内の破損したファイル%n件を除き、すべてエクスポートしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FactorsTab</name>
    <message>
        <source>Factor</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Each dot is a workout. Adjusted, it shows how far that workout was from what its effort, hills, heat and your fitness at the time would lead one to expect.</source>
        <translation>1つの点が1回のワークアウトです。「補正後」では、強度、坂、暑さ、当時のフィットネスから予測される値との差を示します。</translation>
    </message>
    <message>
        <source>In the raw figures, r = %1 and p &lt; %2.</source>
        <translation>補正前の値では、r = %1、p &lt; %2です。</translation>
    </message>
    <message>
        <source>In the raw figures, r = %1 and p = %2.</source>
        <translation>補正前の値では、r = %1、p = %2です。</translation>
    </message>
    <message>
        <source>Workout</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>% above expected</source>
        <translation>予測を上回った割合（%）</translation>
    </message>
    <message>
        <source>Its effect</source>
        <translation>この要因の影響</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>表示する値</translation>
    </message>
    <message>
        <source>Adjusted</source>
        <translation>補正後</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>補正前</translation>
    </message>
    <message>
        <source>Workouts against this factor</source>
        <translation>この要因とワークアウトの関係</translation>
    </message>
    <message>
        <source>%1 than expected</source>
        <translation>予測より%1なった</translation>
    </message>
    <message>
        <source>% faster than expected</source>
        <translation>予想より速い割合（%）</translation>
    </message>
</context>
<context>
    <name>FatigueTab</name>
    <message>
        <source>The last seven days</source>
        <translation>直近7日間</translation>
    </message>
    <message>
        <source>The load is the week&apos;s sum, and the others are means. The grey bar is your own usual range, from the two months before.</source>
        <translation>負荷は1週間の合計、ほかは平均です。グレーのバーは、その前の2か月から求めたいつもの範囲です。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>今週</translation>
    </message>
    <message>
        <source>Your usual</source>
        <translation>いつも</translation>
    </message>
    <message>
        <source>Against your range</source>
        <translation>いつもの範囲との比較</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>まだ不明</translation>
    </message>
    <message>
        <source>Too few to judge</source>
        <translation>データ不足</translation>
    </message>
    <message>
        <source>Usually %1 to %2</source>
        <translation>いつもは%1～%2</translation>
    </message>
    <message>
        <source>See what to do next</source>
        <translation>次にすることを見る</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>フォルダー%1を作成できません。</translation>
    </message>
</context>
<context>
    <name>FileWalker</name>
    <message>
        <source>There is no such file or folder.</source>
        <translation>ファイルまたはフォルダーが見つかりません。</translation>
    </message>
    <message>
        <source>The folder cannot be read. Check its permissions.</source>
        <translation>フォルダーを読み込めません。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a file.</source>
        <translation>これはファイルではなく、デバイスまたはパイプです。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Archives are nested deeper than the limit of %n level(s).</source>
        <translation>
            <numerusform>アーカイブの入れ子が上限の%n階層を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>ファイルが上限の%1を超えています。</translation>
    </message>
    <message>
        <source>The file cannot be read from its disk.</source>
        <translation>ディスクからファイルを読み込めません。</translation>
    </message>
    <message>
        <source>The file cannot be unpacked, because its archive is damaged or cut short.</source>
        <translation>アーカイブが破損しているか途切れているため、ファイルを展開できません。</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of %L1 entries.</source>
        <translation>アーカイブの項目数が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short, so the rest of it cannot be read.</source>
        <translation>アーカイブが破損しているか途切れているため、残りを読み込めません。</translation>
    </message>
    <message>
        <source>The file is protected by a password. Unpack the archive first.</source>
        <translation>ファイルがパスワードで保護されています。先にアーカイブを展開してください。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1.</source>
        <translation>アーカイブの展開後のサイズが上限の%1を超えます。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %L1 times its own size.</source>
        <translation>アーカイブの展開後のサイズが、上限である元の%L1倍を超えます。</translation>
    </message>
    <message>
        <source>The zip is compressed in a way that Debrief cannot unpack, such as the Deflate64 that Windows uses for large files. Unpack it first, and import the folder.</source>
        <translation>このzipは、Windowsが大きなファイルに使うDeflate64など、Debriefでは展開できない方式で圧縮されています。先に展開してから、そのフォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Save it as “CSV UTF-8”, and import that.</source>
        <translation>これは表計算ソフトのファイルです。「CSV UTF-8」形式で保存してからインポートしてください。</translation>
    </message>
    <message>
        <source>More than the limit of %1 files in the archive depend on others. Unpack it first.</source>
        <translation>アーカイブ内で、ほかのファイルを参照するファイルが上限の%1個を超えています。先に展開してください。</translation>
    </message>
</context>
<context>
    <name>FitDecoder</name>
    <message>
        <source>The file is cut short before any training was recorded.</source>
        <translation>トレーニングが記録される前に、ファイルが途切れています。</translation>
    </message>
    <message>
        <source>The file is damaged, and no training could be saved from it.</source>
        <translation>ファイルが破損しており、トレーニングを取り出せませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>The file states an activity longer than the limit of %n day(s).</source>
        <translation>
            <numerusform>ファイル内のアクティビティが上限の%n日を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The device&apos;s clock was set back during the recording, so later laps and pauses may be misplaced.</source>
        <translation>記録中にデバイスの時計が戻ったため、それ以降のラップや一時停止の位置がずれている可能性があります。</translation>
    </message>
    <message>
        <source>Nothing in the file says when it was recorded, so its date is a guess.</source>
        <translation>ファイルに記録日時がないため、日付は推定です。</translation>
    </message>
    <message>
        <source>The device&apos;s clock was not set, so the workout is dated by when it was saved or downloaded.</source>
        <translation>デバイスの時計が未設定だったため、保存またはダウンロードした日時をワークアウトの日付にしました。</translation>
    </message>
    <message>
        <source>The file states a time or a distance that cannot be true, so it was worked out from the rest of the recording.</source>
        <translation>ファイル内の時間または距離がありえない値のため、記録のほかの部分から算出しました。</translation>
    </message>
    <message>
        <source>The file is cut short. What was recorded up to that point has been kept.</source>
        <translation>ファイルが途切れています。そこまでの記録は取り込みました。</translation>
    </message>
    <message>
        <source>The file is damaged. What comes before the damage has been kept.</source>
        <translation>ファイルが破損しています。破損箇所より前の記録は取り込みました。</translation>
    </message>
    <message>
        <source>The file&apos;s checksum does not match, so some of its values may be wrong.</source>
        <translation>ファイルのチェックサムが一致しないため、一部の値が正しくない可能性があります。</translation>
    </message>
    <message>
        <source>The file holds no recorded training.</source>
        <translation>このファイルには、トレーニングの記録がありません。</translation>
    </message>
    <message>
        <source>The file is a course to follow, not recorded training.</source>
        <translation>このファイルはコースで、トレーニングの記録ではありません。</translation>
    </message>
    <message>
        <source>The file is a planned workout, not recorded training.</source>
        <translation>このファイルはワークアウトの予定で、トレーニングの記録ではありません。</translation>
    </message>
    <message>
        <source>The file holds a device&apos;s settings, not recorded training.</source>
        <translation>このファイルはデバイスの設定で、トレーニングの記録ではありません。</translation>
    </message>
    <message>
        <source>The file holds all-day monitoring, not recorded training.</source>
        <translation>このファイルは終日のモニタリングデータで、トレーニングの記録ではありません。</translation>
    </message>
    <message>
        <source>The file holds other data from a device, not recorded training.</source>
        <translation>このファイルはデバイスのその他のデータで、トレーニングの記録ではありません。</translation>
    </message>
</context>
<context>
    <name>FitLog</name>
    <message>
        <source>The file holds more than the limit of %L1 samples.</source>
        <translation>ファイル内のサンプル数が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 heart beats.</source>
        <translation>ファイル内の心拍データが上限の%L1拍を超えています。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 laps, lengths and pauses.</source>
        <translation>ファイル内のラップ、レングス、一時停止が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 activities.</source>
        <translation>ファイル内のアクティビティが上限の%L1件を超えています。</translation>
    </message>
</context>
<context>
    <name>FitnessPage</name>
    <message>
        <source>After today&apos;s workout</source>
        <translation>今日のワークアウト後</translation>
    </message>
    <message>
        <source>This morning</source>
        <translation>今朝</translation>
    </message>
    <message numerus="yes">
        <source>Form needs more than %n day(s) of history.</source>
        <translation>
            <numerusform>調子の算出には、%n日分を超える履歴が必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chronic training load (CTL): your daily load, averaged over about 42 days.</source>
        <translation>長期トレーニング負荷（CTL）：1日の負荷を約42日間で平均した値です。</translation>
    </message>
    <message>
        <source>Acute training load (ATL): your daily load, averaged over about 7 days.</source>
        <translation>短期トレーニング負荷（ATL）：1日の負荷を約7日間で平均した値です。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>調子</translation>
    </message>
    <message>
        <source>Training stress balance (TSB): fitness less fatigue. Somewhat below zero is normal while you train. The trend is against a week ago.</source>
        <translation>トレーニングストレスバランス（TSB）：フィットネスから疲労を引いた値です。トレーニング中は、多少のマイナスが普通です。傾向は1週間前との比較です。</translation>
    </message>
    <message>
        <source>The load of the last seven days, added up. An hour at threshold is 100.</source>
        <translation>直近7日間の負荷の合計です。閾値の強度で1時間が100です。</translation>
    </message>
    <message>
        <source>%1 to %2, the day of your last workout</source>
        <translation>%1～%2（最後のワークアウトの日）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>フィットネス</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>疲労</translation>
    </message>
    <message>
        <source>Load in seven days</source>
        <translation>7日間の負荷</translation>
    </message>
    <message>
        <source>After your last workout</source>
        <translation>最後のワークアウト後</translation>
    </message>
</context>
<context>
    <name>FlagWords</name>
    <message>
        <source>TSB %1</source>
        <translation>TSB %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>%1より上</translation>
    </message>
    <message>
        <source>Keep to rest or short, easy workouts until form comes back up.</source>
        <translation>調子が戻るまでは、休養か短めのイージーにしましょう。</translation>
    </message>
    <message>
        <source>Fitness grows while you recover. More work now adds mostly tiredness.</source>
        <translation>フィットネスは回復する間に伸びます。いま上積みしても、増えるのはほとんど疲れです。</translation>
    </message>
    <message>
        <source>a load of %1 in seven days</source>
        <translation>7日間の負荷が%1</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1まで</translation>
    </message>
    <message>
        <source>Take a few light days before you add any more.</source>
        <translation>さらに増やす前に、軽めの日を数日はさみましょう。</translation>
    </message>
    <message>
        <source>This is far more than any of your recent weeks, and the tiredness often arrives late.</source>
        <translation>最近のどの週よりもかなり多い量です。疲れは遅れて出ることがよくあります。</translation>
    </message>
    <message>
        <source>down to about %1</source>
        <translation>約%1まで低下</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>Keep it short and easy until it turns back up.</source>
        <translation>上向くまでは、短めのイージーにしましょう。</translation>
    </message>
    <message>
        <source>Several low nights in a row often go with strain, stress or an illness on its way.</source>
        <translation>低い夜が続くときは、体への負担やストレス、体調を崩す前ぶれが重なっていることがよくあります。</translation>
    </message>
    <message>
        <source>%1 a night</source>
        <translation>一晩あたり%1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>約%1</translation>
    </message>
    <message>
        <source>Get an early night or two, and leave hard workouts until you have.</source>
        <translation>1～2日は早めに寝て、ハードなワークアウトはそのあとにしましょう。</translation>
    </message>
    <message>
        <source>Sleep is when training turns into fitness.</source>
        <translation>トレーニングが力に変わるのは、眠っている間です。</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>%1未満</translation>
    </message>
    <message>
        <source>Leave out hard workouts until it settles, and rest if you feel unwell.</source>
        <translation>落ち着くまでハードなワークアウトは控え、体調がすぐれなければ休みましょう。</translation>
    </message>
    <message>
        <source>Two raised nights in a row suggest that your body is busy with something.</source>
        <translation>2晩続けて高めなのは、体が何かに対処しているサインかもしれません。</translation>
    </message>
    <message>
        <source>%1 of seven days&apos; time in zone 3 or above</source>
        <translation>7日間の運動時間の%1がゾーン3以上</translation>
    </message>
    <message>
        <source>Keep the next few workouts in zones 1 and 2.</source>
        <translation>次の数回は、ゾーン1～2で行いましょう。</translation>
    </message>
    <message>
        <source>Easy days that are truly easy are what let the hard ones work.</source>
        <translation>イージーの日をしっかり楽にしてこそ、ハードな日が生きてきます。</translation>
    </message>
    <message>
        <source>Go easy for two days, and do not lengthen the next long run.</source>
        <translation>2日間はイージーにして、次のロングランは距離を延ばさずにいきましょう。</translation>
    </message>
    <message>
        <source>Runs over 10% farther than the month&apos;s longest are linked to more injuries.</source>
        <translation>直近1か月の最長距離を10%超上回るランは、故障の増加と関連があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) without one</source>
        <translation>
            <numerusform>%n日間なし</numerusform>
        </translation>
    </message>
    <message>
        <source>one at least every three weeks</source>
        <translation>少なくとも3週間に1回</translation>
    </message>
    <message>
        <source>Bring it back when you feel fresh, shorter than before.</source>
        <translation>疲れが抜けたら、前より短めから再開しましょう。</translation>
    </message>
    <message>
        <source>Endurance for long distances fades slowly, and returns best in small steps.</source>
        <translation>長い距離の持久力はゆっくり落ちていきます。少しずつ戻すのがいちばんです。</translation>
    </message>
    <message>
        <source>Endurance for long rides fades slowly, and returns best in small steps.</source>
        <translation>ロングライドの持久力はゆっくり落ちていきます。少しずつ戻すのがいちばんです。</translation>
    </message>
    <message>
        <source>If the break was planned, enjoy it. If not, one more easy workout a week is a good start.</source>
        <translation>予定どおりの休みなら、ゆっくり楽しんでください。そうでなければ、イージーを週に1回足すところから始めましょう。</translation>
    </message>
    <message>
        <source>Fitness starts to slip after about two light weeks.</source>
        <translation>軽めの週が2週間ほど続くと、フィットネスは落ち始めます。</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>FormPanel</name>
    <message>
        <source>Fitness, fatigue and form</source>
        <translation>フィットネス・疲労・調子</translation>
    </message>
    <message>
        <source>Fitness and fatigue</source>
        <translation>フィットネスと疲労</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>調子</translation>
    </message>
    <message>
        <source>Not enough history yet</source>
        <translation>履歴がまだ足りません</translation>
    </message>
    <message numerus="yes">
        <source>These need more than %n day(s) of training. Import older workouts, or keep going.</source>
        <translation>
            <numerusform>%n日分を超えるトレーニングが必要です。過去のワークアウトをインポートするか、このまま続けてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>フィットネス</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>疲労</translation>
    </message>
    <message>
        <source>load a day</source>
        <translation>1日あたりの負荷</translation>
    </message>
    <message>
        <source>Each at the end of its day. Fitness follows your daily load over 42 days, and fatigue over 7. Form is fitness less fatigue. With a main race ahead, dotted lines show where the plan leads if you follow it.</source>
        <translation>いずれもその日の終わりの値です。フィットネスは42日間、疲労は7日間の負荷に従います。調子は、フィットネスから疲労を引いた値です。本命レースがある場合、プランどおりに進めたときの見通しを点線で示します。</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>見通し</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file is not in a format that Debrief reads.</source>
        <translation>Debriefで読み込めない形式のファイルです。</translation>
    </message>
</context>
<context>
    <name>GaitPanel</name>
    <message>
        <source>Gait</source>
        <translation>ランニングフォーム</translation>
    </message>
    <message>
        <source>Above: your gait early in each run, brought to one pace on the flat. Below: how much it had changed by the last quarter of the run, at equal pace and grade. Sensors disagree, so each kind is shown by itself.</source>
        <translation>上：各ランの序盤のフォームを、平地の同じペースに換算した値。下：同じペース・勾配で見た、最後の4分の1までの変化。センサーによって値が異なるため、種類ごとに表示します。</translation>
    </message>
    <message>
        <source>Gait at equal pace</source>
        <translation>同じペースでのフォーム</translation>
    </message>
    <message>
        <source>Late fade</source>
        <translation>終盤の崩れ</translation>
    </message>
    <message>
        <source>No gait to follow yet</source>
        <translation>フォームの推移はまだ表示できません</translation>
    </message>
    <message>
        <source>This needs runs with cadence or running dynamics, from a watch&apos;s own files. Try a longer period.</source>
        <translation>ピッチかランニングダイナミクスを記録したラン（ウォッチの元ファイル）が必要です。期間を長くしてみてください。</translation>
    </message>
    <message>
        <source>%1 in this period</source>
        <translation>この期間で%1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Six-week median</source>
        <translation>6週間の中央値</translation>
    </message>
    <message>
        <source>%1, at %2 on the flat</source>
        <translation>%1（平地・%2換算）</translation>
    </message>
    <message>
        <source>No clear fade</source>
        <translation>明らかな崩れなし</translation>
    </message>
    <message>
        <source>% change by the last quarter</source>
        <translation>最後の4分の1までの変化（%）</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>センサー</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
</context>
<context>
    <name>GaitTab</name>
    <message>
        <source>Expected</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>The last quarter of the run is held against its first half, without the warm-up, after allowing for how your gait follows pace and grade. A run that slowed is shown as it was measured.</source>
        <translation>ペースと勾配によるフォームの変化を補正したうえで、ランの最後の4分の1を前半（ウォームアップを除く）と比べます。ペースが落ちたランは、実測値のまま示します。</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>The recording cannot be read</source>
        <translation>記録を読み込めません</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>拡大をリセット</translation>
    </message>
</context>
<context>
    <name>GaitWords</name>
    <message>
        <source>Unexplained</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>How long each foot stays on the ground. It shortens as you speed up.</source>
        <translation>足が地面に着いている時間です。スピードが上がると短くなります。</translation>
    </message>
    <message>
        <source>How far your body bounces with each step.</source>
        <translation>1歩ごとに体が上下する幅です。</translation>
    </message>
    <message>
        <source>Your bounce as a share of your stride. Lower means more of each step goes forward.</source>
        <translation>歩幅に対する上下動の割合です。低いほど、1歩の力が前に向かっています。</translation>
    </message>
    <message>
        <source>Steps a minute, both feet counted.</source>
        <translation>両足を合わせた、1分あたりの歩数です。</translation>
    </message>
    <message>
        <source>The distance from one step to the next.</source>
        <translation>1歩で進む距離です。</translation>
    </message>
    <message>
        <source>No pace</source>
        <translation>ペースがありません</translation>
    </message>
    <message>
        <source>Too little running</source>
        <translation>走った時間が足りません</translation>
    </message>
    <message>
        <source>This recording holds neither cadence nor running dynamics. Import the watch&apos;s own FIT file, if there is one.</source>
        <translation>この記録には、ピッチもランニングダイナミクスもありません。ウォッチの元のFITファイルがあれば、インポートしてください。</translation>
    </message>
    <message>
        <source>If late fades keep coming, start a little easier and add calf and hip strength work.</source>
        <translation>終盤の崩れが続くようなら、少し抑えて走り出し、ふくらはぎと股関節まわりの筋トレを取り入れましょう。</translation>
    </message>
    <message>
        <source>If late fades keep coming, start a little easier and keep your steps quick as you tire.</source>
        <translation>終盤の崩れが続くようなら、少し抑えて走り出し、疲れてきてもピッチを保ちましょう。</translation>
    </message>
    <message>
        <source>Changes that follow hills and pace are natural, and need no correcting.</source>
        <translation>坂やペースに応じた変化は自然なもので、直す必要はありません。</translation>
    </message>
    <message>
        <source>Changes that follow hills are natural, and need no correcting.</source>
        <translation>坂に応じた変化は自然なもので、直す必要はありません。</translation>
    </message>
    <message>
        <source>Changes that follow pace are natural, and need no correcting.</source>
        <translation>ペースに応じた変化は自然なもので、直す必要はありません。</translation>
    </message>
    <message>
        <source>Nothing here calls for a change.</source>
        <translation>特に変えるところはありません。</translation>
    </message>
    <message>
        <source>Climb of %1</source>
        <translation>%1の上り</translation>
    </message>
    <message>
        <source>Descent of %1</source>
        <translation>%1の下り</translation>
    </message>
    <message>
        <source>Faster, %1</source>
        <translation>ペースアップ（%1）</translation>
    </message>
    <message>
        <source>Slower, %1</source>
        <translation>ペースダウン（%1）</translation>
    </message>
    <message>
        <source>Looks like fatigue</source>
        <translation>疲労の可能性</translation>
    </message>
    <message>
        <source>Contact %1</source>
        <translation>接地時間 %1</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>上下動 %1</translation>
    </message>
    <message>
        <source>Ratio %1</source>
        <translation>上下動比 %1</translation>
    </message>
    <message>
        <source>Cadence %1</source>
        <translation>ピッチ %1</translation>
    </message>
    <message>
        <source>Stride %1</source>
        <translation>歩幅 %1</translation>
    </message>
    <message>
        <source>%1 reached %2 at %3. Usual in this run: %4. Expected at that pace and grade: %5.</source>
        <translation>%3の時点で、%1が%2になりました。このランの通常値は%4、そのペース・勾配での予測値は%5です。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>spm</source>
        <comment>steps a minute</comment>
        <translation>spm</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No clear late fade, but this run is too uneven to rule one out.</source>
        <translation>終盤の明らかな崩れはありませんが、ばらつきが大きいランのため、なかったとも言い切れません。</translation>
    </message>
    <message>
        <source>At the same pace and grade, your last quarter was as good as your first half.</source>
        <translation>同じペース・勾配で比べると、最後の4分の1も前半と変わらず走れていました。</translation>
    </message>
    <message>
        <source>Gait is for runs</source>
        <translation>フォーム分析はラン専用です</translation>
    </message>
    <message>
        <source>No gait data</source>
        <translation>フォームのデータがありません</translation>
    </message>
    <message>
        <source>This workout is not a run, so it has no gait to judge. Choose a run.</source>
        <translation>このワークアウトはランではないため、ランニングフォームのデータがありません。ランを選んでください。</translation>
    </message>
    <message>
        <source>Gait is judged against pace, and this recording has none. Indoors, a foot pod or a calibrated watch gives it.</source>
        <translation>フォームはペースと照らして評価しますが、この記録にはペースがありません。屋内では、フットポッドか校正済みのウォッチで記録できます。</translation>
    </message>
    <message>
        <source>Gait needs three minutes of running, not counting stops and walks.</source>
        <translation>フォーム分析には、停止や歩きを除いて3分のランが必要です。</translation>
    </message>
    <message>
        <source>Your gait faded late: ground contact was %1 longer at the same pace and grade.</source>
        <translation>終盤にフォームが崩れました。同じペース・勾配で、接地時間が%1長くなっています。</translation>
    </message>
    <message>
        <source>Your gait faded late: you bounced %1 more at the same pace and grade.</source>
        <translation>終盤にフォームが崩れました。同じペース・勾配で、上下動が%1大きくなっています。</translation>
    </message>
    <message>
        <source>Your gait faded late: vertical ratio was %1 higher at the same pace and grade.</source>
        <translation>終盤にフォームが崩れました。同じペース・勾配で、上下動比が%1高くなっています。</translation>
    </message>
    <message>
        <source>Your gait faded late: cadence was %1 lower at the same pace and grade.</source>
        <translation>終盤にフォームが崩れました。同じペース・勾配で、ピッチが%1下がっています。</translation>
    </message>
    <message>
        <source>Your gait faded late: your stride was %1 longer at the same pace and grade.</source>
        <translation>終盤にフォームが崩れました。同じペース・勾配で、歩幅が%1長くなっています。</translation>
    </message>
    <message>
        <source>You slowed from %1 in the first half to %2 in the last quarter.</source>
        <translation>ペースが前半の%1から、最後の4分の1では%2に落ちました。</translation>
    </message>
    <message>
        <source>You eased off from %1 in the first half to %2 in the last quarter.</source>
        <translation>ペースを前半の%1から、最後の4分の1では%2に緩めました。</translation>
    </message>
    <message>
        <source>Your stride went from %1 to %2, cadence from %3 to %4 and ground contact from %5 to %6.</source>
        <translation>歩幅は%1から%2に、ピッチは%3から%4に、接地時間は%5から%6になりました。</translation>
    </message>
    <message>
        <source>Your stride went from %1 to %2 and cadence from %3 to %4.</source>
        <translation>歩幅は%1から%2に、ピッチは%3から%4になりました。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n minute(s) of running, not counting walks, to tell whether gait fades.</source>
        <translation>
            <numerusform>フォームの崩れを判断するには、歩きを除いて%n分のランが必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you meant to slow down, the usual causes are a start too fast for the day, heat and too little fuel. Next time, start a little easier.</source>
        <translation>意図した減速でなければ、主な原因は、その日の状態に対して速すぎた序盤、暑さ、補給不足です。次は少し抑えて走り出しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>The second half had %n spell(s) of tired gait. When you feel one, ease off for a minute and keep your steps quick.</source>
        <translation>
            <numerusform>後半に、フォームに疲れの見える場面が%n回ありました。そう感じたら1分ほどペースを緩め、ピッチを保ちましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your gait got worse %n time(s) with no cause in pace or hills. Think of footing, wind or a loose sensor; if something hurt, ease off.</source>
        <translation>
            <numerusform>ペースや坂では説明できないフォームの乱れが%n回ありました。路面、風、センサーの緩みに心当たりはありませんか。痛みがあったなら、負荷を抑えましょう。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GarminClient</name>
    <message>
        <source>Garmin does not accept this key: it has expired or was deleted. Make a new one at %1 and connect again; your workouts are kept.</source>
        <translation>このキーは期限切れか削除済みのため、Garminで使えません。%1 で新しいキーを作成し、接続し直してください。ワークアウトはそのまま残ります。</translation>
    </message>
    <message>
        <source>Debrief holds no key for Garmin. Connect Garmin first.</source>
        <translation>Garminのキーがありません。先にGarminに接続してください。</translation>
    </message>
    <message>
        <source>Garmin does not recognise this as a key. Copy all of it, and connect again.</source>
        <translation>Garminがキーとして認識できませんでした。キー全体をコピーして、接続し直してください。</translation>
    </message>
</context>
<context>
    <name>GarminFetcher</name>
    <message>
        <source>Heart rate zones</source>
        <translation>心拍ゾーン</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>HRV</source>
        <translation>HRV</translation>
    </message>
    <message>
        <source>Resting heart rate, stress and Body Battery</source>
        <translation>安静時心拍数、ストレス、Body Battery</translation>
    </message>
    <message>
        <source>Garmin: sleep and recovery of %1</source>
        <translation>Garmin：%1の睡眠と回復</translation>
    </message>
</context>
<context>
    <name>GarminWorkouts</name>
    <message>
        <source>Garmin: workouts of %1</source>
        <translation>Garmin：%1のワークアウト</translation>
    </message>
</context>
<context>
    <name>GoalHeader</name>
    <message>
        <source>No main race within a year</source>
        <translation>1年以内の本命レースなし</translation>
    </message>
    <message>
        <source>The next four weeks</source>
        <translation>これからの4週間</translation>
    </message>
    <message>
        <source>The next few days</source>
        <translation>これからの数日</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>プランはまだありません</translation>
    </message>
    <message>
        <source>Your last workout was on %1. If you have trained since, import or sync first.</source>
        <translation>最後のワークアウトは%1です。その後もトレーニングしている場合は、先にインポートか同期をしてください。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>What you could run today, at %1. Likely range: %2.</source>
        <translation>今日走った場合の予測で、ペースは%1です。予想範囲：%2。</translation>
    </message>
    <message>
        <source>That is %1. Your training paces follow your fitness, not your goal.</source>
        <translation>ペースは%1です。練習のペースは目標ではなく今の走力で決まります。</translation>
    </message>
    <message>
        <source>Edit this race</source>
        <translation>このレースを編集</translation>
    </message>
    <message>
        <source>Plan for a race…</source>
        <translation>レースのプランを作る…</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>あと</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>HeadlineWords</name>
    <message>
        <source>You were unwell, so this one says nothing about your fitness.</source>
        <translation>体調不良だったので、今回の結果でフィットネスは測れません。</translation>
    </message>
    <message>
        <source>A race to enjoy: better than your usual over this distance.</source>
        <translation>うれしいレースになりました。この距離のいつもの結果を上回っています。</translation>
    </message>
    <message>
        <source>Race done. Recovery comes first now.</source>
        <translation>レース、お疲れさまでした。まずは回復を優先しましょう。</translation>
    </message>
    <message>
        <source>Too short to judge, but it counts.</source>
        <translation>評価するには短めですが、これも積み重ねです。</translation>
    </message>
    <message>
        <source>Your usual workout is costing you less lately: a good sign.</source>
        <translation>最近、いつものワークアウトを楽にこなせています。良い兆しです。</translation>
    </message>
    <message>
        <source>Close to your usual, though it has cost a little more lately.</source>
        <translation>ほぼいつもどおりですが、最近は少し負担が増えています。</translation>
    </message>
    <message>
        <source>Right on your usual. The legs are staying awake for race day.</source>
        <translation>いつもどおりです。レースに向けて、脚の感覚を保てています。</translation>
    </message>
    <message>
        <source>A solid hard day, right on your usual.</source>
        <translation>いつもどおり、しっかり追い込めました。</translation>
    </message>
    <message>
        <source>A steady long one, right on your usual. This is where endurance comes from.</source>
        <translation>いつもどおりの安定したロングでした。持久力はこうして育ちます。</translation>
    </message>
    <message>
        <source>Gentle, as a recovery day should be.</source>
        <translation>リカバリーの日らしく、ゆったりできました。</translation>
    </message>
    <message>
        <source>Back at your usual after being ill. Good to see.</source>
        <translation>体調不良から、いつもの状態に戻りました。何よりです。</translation>
    </message>
    <message>
        <source>Right on your usual. Days like this build fitness.</source>
        <translation>いつもどおりです。こういう日が力になります。</translation>
    </message>
    <message>
        <source>A tough day: below your usual, at a higher heart rate.</source>
        <translation>きつい日でしたね。いつもを下回り、心拍数は高めでした。</translation>
    </message>
    <message>
        <source>Gentler than your usual, as it should be while you recover.</source>
        <translation>いつもより控えめでした。回復中はこれで正解です。</translation>
    </message>
    <message>
        <source>Gentler than your usual, which is fine on a day like this.</source>
        <translation>いつもより控えめでしたが、こういう日はそれで十分です。</translation>
    </message>
    <message>
        <source>Your heart rate looks high for an easy effort.</source>
        <translation>イージーにしては、心拍数が高めのようです。</translation>
    </message>
    <message>
        <source>Your heart rate was high for an easy effort.</source>
        <translation>イージーにしては、心拍数が高めでした。</translation>
    </message>
    <message>
        <source>This looks like a ride that was saved as a run.</source>
        <translation>ランとして保存されたライドのようです。</translation>
    </message>
    <message>
        <source>%1 above your usual.</source>
        <translation>いつもより%1高い出力でした。</translation>
    </message>
    <message>
        <source>%1 above your usual, and you worked for it.</source>
        <translation>いつもより%1高い出力で、その分がんばりました。</translation>
    </message>
    <message>
        <source>%1 faster than your usual.</source>
        <translation>いつもより%1速いペースでした。</translation>
    </message>
    <message>
        <source>%1 faster than your usual, and you worked for it.</source>
        <translation>いつもより%1速く、その分がんばりました。</translation>
    </message>
    <message>
        <source>%1 of steady work at %2.</source>
        <translation>%2で%1押し続けました。</translation>
    </message>
    <message>
        <source>One hard effort of %1, at %2.</source>
        <translation>%2で%1、1本だけ追い込みました。</translation>
    </message>
    <message>
        <source>Now it is time to ease off, given %1.</source>
        <translation>%1を考えると、ここで負荷を落としましょう。</translation>
    </message>
    <message>
        <source>You have not run so far before.</source>
        <translation>これまでで最長の距離です。</translation>
    </message>
    <message>
        <source>A transition of %1.</source>
        <translation>トランジションは%1でした。</translation>
    </message>
    <message>
        <source>%1, counted towards your training load.</source>
        <translation>%1をトレーニング負荷に加えました。</translation>
    </message>
    <message>
        <source>%1 for this leg.</source>
        <translation>このパートは%1でした。</translation>
    </message>
    <message>
        <source>The whole race took %1.</source>
        <translation>レース全体のタイムは%1です。</translation>
    </message>
    <message>
        <source>Well done.</source>
        <translation>お見事です。</translation>
    </message>
    <message>
        <source>Save that for race day.</source>
        <translation>その走りはレース本番に取っておきましょう。</translation>
    </message>
    <message>
        <source>There is no hurry while you recover.</source>
        <translation>回復中は急ぐ必要はありません。</translation>
    </message>
    <message>
        <source>%1 above your usual, with no real rise in heart rate.</source>
        <translation>心拍数をほとんど上げずに、いつもより%1高い出力でした。</translation>
    </message>
    <message>
        <source>%1 faster than your usual, with no real rise in heart rate.</source>
        <translation>心拍数をほとんど上げずに、いつもより%1速いペースでした。</translation>
    </message>
    <message>
        <source>%1 above your usual, at a heart rate that was higher but still easy.</source>
        <translation>いつもより%1高い出力でした。心拍数は上がりましたが、イージーの範囲内です。</translation>
    </message>
    <message>
        <source>%1 faster than your usual, at a heart rate that was higher but still easy.</source>
        <translation>いつもより%1速いペースでした。心拍数は上がりましたが、イージーの範囲内です。</translation>
    </message>
    <message>
        <source>A tough day: slower than your usual, at a higher heart rate.</source>
        <translation>きつい一日でした。いつもより遅く、心拍数は高めでした。</translation>
    </message>
    <message>
        <source>One day says very little.</source>
        <translation>1日だけでは何とも言えません。</translation>
    </message>
    <message>
        <source>When the aim is easy, that matters little.</source>
        <translation>楽に行う日なので、気にしなくて大丈夫です。</translation>
    </message>
    <message>
        <source>The one before was hard going too, so keep an eye on it.</source>
        <translation>前回も重めだったので、少し様子を見ましょう。</translation>
    </message>
    <message>
        <source>%1 below your usual.</source>
        <translation>いつもより%1低い出力でした。</translation>
    </message>
    <message>
        <source>%1 slower than your usual.</source>
        <translation>いつもより%1遅いペースでした。</translation>
    </message>
    <message>
        <source>Your usual power, but your heart rate was %1 higher.</source>
        <translation>出力はいつもどおりですが、心拍数は%1高めでした。</translation>
    </message>
    <message>
        <source>Your usual pace, but your heart rate was %1 higher.</source>
        <translation>ペースはいつもどおりですが、心拍数は%1高めでした。</translation>
    </message>
    <message>
        <source>Your usual power at a heart rate %1 lower: a good sign.</source>
        <translation>いつもの出力を、%1低い心拍数でこなせました。良い兆しです。</translation>
    </message>
    <message>
        <source>Your usual pace at a heart rate %1 lower: a good sign.</source>
        <translation>いつものペースを、%1低い心拍数でこなせました。良い兆しです。</translation>
    </message>
    <message>
        <source>Worth %1 on the flat.</source>
        <translation>平地なら%1に相当します。</translation>
    </message>
    <message>
        <source>%1 done.</source>
        <translation>%1、お疲れさまでした。</translation>
    </message>
    <message>
        <source>Now ease off: you are carrying a lot of fatigue.</source>
        <translation>疲労がかなりたまっています。ここで負荷を落としましょう。</translation>
    </message>
    <message>
        <source>Now ease off: this week is far bigger than your recent ones.</source>
        <translation>今週は最近の週よりずっと多めです。ここで負荷を落としましょう。</translation>
    </message>
    <message>
        <source>%1, and a proper hard day&apos;s work.</source>
        <translation>%1、しっかり追い込みました。</translation>
    </message>
    <message>
        <source>%1 at the right effort.</source>
        <translation>%1を適切な強度でこなせました。</translation>
    </message>
    <message>
        <source>%1, at what looks like a hard effort.</source>
        <translation>%1、強度は高めだったようです。</translation>
    </message>
    <message>
        <source>%1 in the bank.</source>
        <translation>%1を積み上げました。</translation>
    </message>
</context>
<context>
    <name>HeartRateWords</name>
    <message>
        <source>Easy, as it should be: you averaged %1, in zone %2.</source>
        <translation>ねらいどおりのイージーです。平均%1、ゾーン%2でした。</translation>
    </message>
    <message>
        <source>On the hard side of easy: you averaged %1, with %2 of the time in zone 3 or above.</source>
        <translation>イージーとしてはやや強めです。平均%1で、時間の%2がゾーン3以上でした。</translation>
    </message>
    <message>
        <source>High for an easy effort: you averaged %1, in zone %2. Easy is up to %3.</source>
        <translation>イージーにしては高めです。平均%1、ゾーン%2でした。イージーの目安は%3までです。</translation>
    </message>
    <message>
        <source>You averaged %1, in zone %2.</source>
        <translation>平均%1、ゾーン%2でした。</translation>
    </message>
    <message>
        <source>You averaged %1.</source>
        <translation>平均%1でした。</translation>
    </message>
    <message>
        <source>For a while the reading followed your cadence, as wrist sensors can. If it looks wrong, mark the heart rate as bad.</source>
        <translation>計測値がピッチに連動している区間がありました。手首のセンサーでは起こることがあります。おかしいと感じたら、心拍数を除外してください。</translation>
    </message>
    <message>
        <source>Your zones are estimated: set your threshold heart rate in Settings to be sure.</source>
        <translation>ゾーンは推定です。設定で閾値心拍数を入力すると、確実になります。</translation>
    </message>
    <message>
        <source>Heart rate was stable against your usual %1.</source>
        <translation>心拍数は、いつもの%1と同程度でした。</translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) above your usual %1, alongside the stronger effort.</source>
        <translation>
            <numerusform>心拍数はいつもの%1より%n拍高く、強度も高めでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) above your usual %1.</source>
        <translation>
            <numerusform>心拍数は、いつもの%1より%n拍高めでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) below your usual %1, alongside the gentler effort.</source>
        <translation>
            <numerusform>心拍数はいつもの%1より%n拍低く、強度も控えめでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) below your usual %1.</source>
        <translation>
            <numerusform>心拍数は、いつもの%1より%n拍低めでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was alongside a low HRV the night before: %1, against your usual %2.</source>
        <translation>前夜はHRVも低めで、いつもの%2に対して%1でした。</translation>
    </message>
    <message>
        <source>Your HRV has been down for several nights, and was %1 the night before.</source>
        <translation>HRVの低い夜が続いていて、前夜は%1でした。</translation>
    </message>
    <message>
        <source>Efficiency is up again: %1 more for each heartbeat than your six-week median.</source>
        <translation>今回も効率が上がっています。1拍あたりで、6週間の中央値を%1上回りました。</translation>
    </message>
    <message>
        <source>Efficiency is down again: %1 less for each heartbeat than your six-week median.</source>
        <translation>今回も効率が下がっています。1拍あたりで、6週間の中央値を%1下回りました。</translation>
    </message>
    <message>
        <source>The effort was %1 of your threshold of %2.</source>
        <translation>強度は、閾値（%2）の%1でした。</translation>
    </message>
    <message>
        <source>Your heart rate drifted: the second half was %1 less efficient than the first.</source>
        <translation>心拍ドリフトが見られ、後半の効率は前半より%1低下しました。</translation>
    </message>
    <message>
        <source>Your heart rate held up well into the second half.</source>
        <translation>心拍数は、後半もよく安定していました。</translation>
    </message>
    <message>
        <source>The right effort for a hard day: %1 in zone 3 or above.</source>
        <translation>高強度の日にふさわしい強度でした。ゾーン3以上は%1です。</translation>
    </message>
    <message>
        <source>You averaged %1 in the repeats, and reached %2.</source>
        <translation>疾走区間の平均は%1で、%2まで上がりました。</translation>
    </message>
    <message>
        <source>You averaged %1 in the hard part, in zone %2.</source>
        <translation>高強度区間の平均は%1で、ゾーン%2でした。</translation>
    </message>
    <message>
        <source>High for an easy effort: you averaged %1, and your easy running is mostly under %2.</source>
        <translation>イージーにしては高めです。平均は%1で、普段のイージーランはたいてい%2未満です。</translation>
    </message>
    <message>
        <source>You averaged %1, in an effort too brief for your heart rate to settle.</source>
        <translation>平均は%1でしたが、心拍数が安定するには短い運動でした。</translation>
    </message>
    <message>
        <source>Low for a tempo: you averaged %1, in zone %2. If it felt hard, the sensor read low or your zones are set too high.</source>
        <translation>テンポにしては低めです。平均%1、ゾーン%2でした。きつく感じたなら、センサーの値が低く出たか、ゾーンの設定が高すぎます。</translation>
    </message>
    <message>
        <source>So large a drop is more often the sensor than fitness. If it looks wrong, mark the heart rate as bad.</source>
        <translation>これほどの低下は、体力よりセンサーが原因であることが多いものです。おかしいと感じたら、心拍数を除外してください。</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>ページを開く</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Search the workouts</source>
        <translation>ワークアウトを検索</translation>
    </message>
    <message>
        <source>Move a chart&apos;s cursor</source>
        <translation>グラフのカーソルを動かす</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Zoom a workout&apos;s chart</source>
        <translation>ワークアウトのグラフを拡大・縮小</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>バージョン%1（Qt %2）</translation>
    </message>
    <message>
        <source>A coach for runners and triathletes. It gives no medical advice.</source>
        <translation>ランナーとトライアスリートのためのコーチです。医学的な助言は行いません。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>GNU一般公衆ライセンス（バージョン3以降）に基づく、無保証の自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Your training log is kept in %1</source>
        <translation>トレーニングログの保存先：%1</translation>
    </message>
    <message>
        <source>About Debrief</source>
        <translation>Debriefについて</translation>
    </message>
</context>
<context>
    <name>HttpClient</name>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check this computer&apos;s date, and whether the network wants you to sign in first.</source>
        <translation>%1に安全に接続できませんでした。このパソコンの日付と、ネットワークへのサインインが必要かどうかを確認してください。</translation>
    </message>
    <message>
        <source>The connection to %1 broke off. Try again.</source>
        <translation>%1との接続が切れました。もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection and try again.</source>
        <translation>%1に接続できません。ネットワークを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The service&apos;s address must begin with https:// and name a host.</source>
        <translation>サービスのアドレスは https:// で始め、ホスト名を含めてください。</translation>
    </message>
    <message>
        <source>Plain http:// is only for this computer. Use https:// to reach %1.</source>
        <translation>http:// を使えるのは、このパソコン内だけです。%1には https:// で接続してください。</translation>
    </message>
    <message>
        <source>DEBRIEF_LOOPBACK_ONLY is set, so nothing is sent to %1.</source>
        <translation>DEBRIEF_LOOPBACK_ONLY が設定されているため、%1には何も送信しません。</translation>
    </message>
    <message>
        <source>The key for %1 holds a character that no key has. Copy it again.</source>
        <translation>%1のキーに、使われないはずの文字が含まれています。コピーし直してください。</translation>
    </message>
    <message>
        <source>%1 sent Debrief on to an address that it will not follow.</source>
        <translation>%1から、Debriefがアクセスしないアドレスへの転送を指示されました。</translation>
    </message>
    <message>
        <source>%1 sent a reply of more than %2, which is more than Debrief takes.</source>
        <translation>%1からの応答が、Debriefの上限の%2を超えています。</translation>
    </message>
    <message>
        <source>%1 took too long to answer. Try again later.</source>
        <translation>%1からの応答がタイムアウトしました。しばらくしてからお試しください。</translation>
    </message>
    <message>
        <source>%1 asks for a pause. Try again in a few minutes.</source>
        <translation>%1から待機を求められました。数分後にお試しください。</translation>
    </message>
    <message>
        <source>%1 has trouble of its own (HTTP %2). Try again later.</source>
        <translation>%1側で問題が起きています（HTTP %2）。しばらくしてからお試しください。</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2). If this goes on, look for a newer Debrief.</source>
        <translation>%1がリクエストを拒否しました（HTTP %2）。続く場合は、Debriefの新しいバージョンがないか確認してください。</translation>
    </message>
    <message>
        <source>%1 sent a reply that Debrief cannot read. If this goes on, look for a newer Debrief.</source>
        <translation>%1からの応答を読み取れません。続く場合は、Debriefの新しいバージョンがないか確認してください。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>This list is for spreadsheets. Import the whole folder of the export to get its workouts back.</source>
        <translation>この一覧は表計算ソフト用です。ワークアウトを戻すには、エクスポートしたフォルダーごとインポートしてください。</translation>
    </message>
    <message>
        <source>Cancelled. So far %1 added, %2 already known, %3 skipped, %4 failed.</source>
        <translation>キャンセルしました。ここまでに追加%1件、登録済み%2件、スキップ%3件、失敗%4件。</translation>
    </message>
    <message>
        <source>%1 added, %2 already known, %3 skipped, %4 failed.</source>
        <translation>追加%1件、登録済み%2件、スキップ%3件、失敗%4件。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of Garmin&apos;s export with all-day monitoring, settings and the like.</source>
        <translation>
            <numerusform>Garminのエクスポートのうち、終日のモニタリングや設定などのファイル%n件をスキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing files</source>
        <translation>ファイルをインポート中</translation>
    </message>
    <message>
        <source>The date %1 is in the future, so what bears such a date was left out. Check the clock of the device, and that of this computer.</source>
        <translation>%1は未来の日付のため、そのような日付のデータは除外しました。デバイスとこのパソコンの時計を確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>Read sleep and wellness for %n day(s).</source>
        <translation>
            <numerusform>%n日分の睡眠とウェルネスを読み込みました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files of %n workout(s) that this export lists did not come with it.</source>
        <translation>
            <numerusform>このエクスポートに記載されたワークアウトのうち、%n件はファイルが含まれていませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>More than the limit of %1 recordings lie around %2, so the rest of the file was left out.</source>
        <translation>%2の前後に上限（%1件）を超える記録があるため、ファイルの残りは読み込みませんでした。</translation>
    </message>
    <message>
        <source>The settings and notes of the exports in one import may hold up to %1 MB.</source>
        <translation>一度にインポートできるエクスポートの設定とメモは、合計%1 MBまでです。</translation>
    </message>
    <message>
        <source>The file has no header of a table that Debrief reads: Garmin&apos;s activities (with Activity Type, Date and Time) or sleep, Oura&apos;s sleep or trends, Strava&apos;s activities, Whoop&apos;s cycles, sleeps or workouts, or wellness.csv (with date).</source>
        <translation>Debriefで読み込める表の見出しがありません。対応しているのは、Garminのアクティビティ（Activity Type、Date、Time列が必要）と睡眠、Ouraの睡眠とトレンド、Stravaのアクティビティ、Whoopのサイクル・睡眠・ワークアウト、wellness.csv（date列が必要）です。</translation>
    </message>
    <message>
        <source>The training is from %1.</source>
        <translation>%1のトレーニングです。</translation>
    </message>
    <message>
        <source>The training runs from %1 to %2.</source>
        <translation>%1から%2までのトレーニングです。</translation>
    </message>
    <message>
        <source>From Strava&apos;s list: titles %1, notes %2, workouts with shoes %3, races %4.</source>
        <translation>Stravaの一覧から、タイトル%1件、メモ%2件、シューズの記録%3件、レース%4件を読み込みました。</translation>
    </message>
    <message>
        <source>The wellness values are from %1.</source>
        <translation>%1の体調データです。</translation>
    </message>
    <message>
        <source>Of the %1 days from %2 to %3, the files have sleep for %4, HRV for %5 and resting heart rate for %6.</source>
        <translation>%2から%3までの%1日間のうち、ファイルにあるデータは睡眠が%4日分、HRVが%5日分、安静時心拍数が%6日分です。</translation>
    </message>
    <message>
        <source>They have stress for %1, Body Battery for %2 and training readiness for %3.</source>
        <translation>ストレスは%1日分、Body Batteryは%2日分、トレーニングレディネスは%3日分です。</translation>
    </message>
</context>
<context>
    <name>ImportDetails</name>
    <message>
        <source>Import details</source>
        <translation>インポートの詳細</translation>
    </message>
    <message>
        <source>Files and causes</source>
        <translation>ファイルと理由</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) failed</source>
        <translation>
            <numerusform>失敗したファイル%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>補足%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) skipped</source>
        <translation>
            <numerusform>スキップしたファイル%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Importing files</source>
        <translation>ファイルをインポート中</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>ファイルをインポート</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>フォルダーをインポート</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダーをインポート…</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>追加%1件</translation>
    </message>
    <message>
        <source>%1 already known</source>
        <translation>登録済み%1件</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>スキップ%1件</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失敗%1件</translation>
    </message>
    <message>
        <source>Days of sleep and wellness: %1</source>
        <translation>睡眠と体調の記録：%1日分</translation>
    </message>
    <message>
        <source>Found nothing to import.</source>
        <translation>インポートできるものは見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>InjuriesTab</name>
    <message>
        <source>What you reported, and the running that came before it. It shows no cause and is no diagnosis, but it may help whoever you ask about it.</source>
        <translation>記録した内容と、その前のランニングです。原因を示すものでも診断でもありませんが、専門家に相談するときの参考になります。</translation>
    </message>
    <message>
        <source>No pain or illness on record</source>
        <translation>痛みや体調不良の記録はありません</translation>
    </message>
    <message>
        <source>Check in on the Coach page when something hurts or you are ill. Each spell is kept here, with the running that came before it.</source>
        <translation>痛みや体調不良があるときは、コーチページでチェックインしてください。その期間と直前のランニングがここに残ります。</translation>
    </message>
</context>
<context>
    <name>IntervalsCalendar</name>
    <message>
        <source>To get them on a watch, link it in the settings at intervals.icu and tick “Upload planned workouts”.</source>
        <translation>ウォッチに届けるには、intervals.icuの設定でウォッチを連携し、「Upload planned workouts」にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Set your threshold heart rate for %1 at intervals.icu and send again, to get heart rate targets.</source>
        <translation>目標心拍数を付けるには、intervals.icuで%1の閾値心拍数を設定し、もう一度送ってください。</translation>
    </message>
    <message>
        <source>Set your threshold pace for %1 at intervals.icu, or the paces will not reach your watch.</source>
        <translation>intervals.icuで%1の閾値ペースを設定してください。設定しないと、ペースがウォッチに届きません。</translation>
    </message>
    <message>
        <source>intervals.icu did not keep the session of %1. Send again.</source>
        <translation>%1の練習がintervals.icuに保存されませんでした。もう一度送ってください。</translation>
    </message>
    <message>
        <source>intervals.icu misread the steps of %1. Check them there before you start.</source>
        <translation>intervals.icuが%1のステップを正しく読み取りませんでした。始める前にintervals.icuで確認してください。</translation>
    </message>
    <message>
        <source>intervals.icu could not pass on the session of %1 (%2).</source>
        <translation>intervals.icuは%1の練習を転送できませんでした（%2）。</translation>
    </message>
    <message>
        <source>The plan has no session to send to intervals.icu.</source>
        <translation>intervals.icuに送る練習がプランにありません。</translation>
    </message>
    <message numerus="yes">
        <source>Sent %n session(s) to intervals.icu.</source>
        <translation>
            <numerusform>%n件の練習をintervals.icuに送りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n new or changed session(s) to intervals.icu.</source>
        <translation>
            <numerusform>新規または変更された%n件の練習をintervals.icuに送りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your plan at intervals.icu is up to date.</source>
        <translation>intervals.icuのプランは最新です。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n session(s) that left the plan.</source>
        <translation>
            <numerusform>プランから外れた%n件の練習を削除しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IntervalsClient</name>
    <message>
        <source>intervals.icu withholds it.</source>
        <translation>intervals.icuがこのファイルを提供していません。</translation>
    </message>
    <message>
        <source>Connect intervals.icu first.</source>
        <translation>先にintervals.icuを接続してください。</translation>
    </message>
    <message>
        <source>intervals.icu does not accept this key. Copy it from Developer Settings at %1 and connect again; your workouts are kept.</source>
        <translation>intervals.icuはこのキーを受け付けません。%1のDeveloper Settingsからコピーして、もう一度接続してください。ワークアウトは残ります。</translation>
    </message>
</context>
<context>
    <name>IntervalsFetcher</name>
    <message>
        <source>intervals.icu: sleep and recovery of %1</source>
        <translation>intervals.icu: %1の睡眠と回復</translation>
    </message>
    <message>
        <source>intervals.icu: sending your plan</source>
        <translation>intervals.icu:プランを送信中</translation>
    </message>
    <message>
        <source>The sync went well, but your plan was not sent. %1</source>
        <translation>同期は完了しましたが、プランは送れませんでした。%1</translation>
    </message>
</context>
<context>
    <name>IntervalsWorkouts</name>
    <message>
        <source>intervals.icu: workouts of %1</source>
        <translation>intervals.icu: %1のワークアウト</translation>
    </message>
    <message numerus="yes">
        <source>intervals.icu is not allowed to pass on %n workout(s) that it has from Strava. Link your watch to intervals.icu directly, or import Strava&apos;s export.</source>
        <translation>
            <numerusform>Stravaから届いた%n件のワークアウトは、intervals.icuから受け取れません。ウォッチをintervals.icuに直接連携するか、Stravaのエクスポートをインポートしてください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>The JSON file is past the limit of %1 MB or %L2 values.</source>
        <translation>JSONファイルが上限（%1 MB、または値%L2個）を超えています。</translation>
    </message>
    <message>
        <source>The JSON file is damaged or cut short.</source>
        <translation>JSONファイルが破損しているか、途切れています。</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Paste the key here. Your newest workouts come first, and the history follows.</source>
        <translation>ここにキーを貼り付けます。新しいワークアウトから取得し、続いて過去の履歴を取得します。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1に問い合わせています…</translation>
    </message>
    <message>
        <source>Open Garmin Connect</source>
        <translation>Garmin Connectを開く</translation>
    </message>
    <message>
        <source>Personal API key</source>
        <translation>Personal APIキー</translation>
    </message>
    <message>
        <source>Make a Personal API key in Garmin Connect. It is free and is shown only once. Choose one year, so that you seldom have to renew it.</source>
        <translation>Garmin ConnectでPersonal APIキーを作成します。無料で、表示されるのは一度だけです。有効期間を1年にすると、更新の手間が減ります。</translation>
    </message>
    <message>
        <source>Garmin&apos;s terms, as reported: a key is for tools that you develop or operate for your own use, and may not be shared. Read them on the page that makes it. Debrief keeps the key on this computer, sends it to Garmin alone, and never sees your password.</source>
        <translation>Garminの規約では、キーは自分用に開発・運用するツールのためのもので、共有はできないとされています。キーの作成ページで規約をご確認ください。Debriefはキーをこのパソコンに保管し、Garminにだけ送信します。パスワードを受け取ることはありません。</translation>
    </message>
    <message>
        <source>Open intervals.icu</source>
        <translation>intervals.icuを開く</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>APIキー</translation>
    </message>
    <message>
        <source>In the settings of a free intervals.icu account, link your watch&apos;s own service, such as Coros, Suunto, Polar or Garmin. Then copy the API key from Developer Settings, at the foot of that page.</source>
        <translation>無料のintervals.icuアカウントの設定で、Coros、Suunto、Polar、Garminなど、お使いのウォッチのサービスを連携します。次に、同じページの下部にあるDeveloper SettingsからAPIキーをコピーします。</translation>
    </message>
    <message>
        <source>Workouts that reach intervals.icu through Strava cannot be passed on. A personal key is meant for your own data. Debrief keeps it on this computer, sends it to intervals.icu alone, and changes nothing there unless you send your plan.</source>
        <translation>Strava経由でintervals.icuに届いたワークアウトは受け取れません。個人用キーはご自身のデータのためのものです。Debriefはキーをこのコンピューターに保管し、intervals.icuだけに送ります。プランを送らない限り、intervals.icu側は何も変更しません。</translation>
    </message>
</context>
<context>
    <name>LapsTab</name>
    <message>
        <source>Laps</source>
        <translation>ラップ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>総上昇量</translation>
    </message>
    <message>
        <source>Lap</source>
        <translation>ラップ</translation>
    </message>
    <message>
        <source>Cadence</source>
        <comment>of pedals or strokes</comment>
        <translation>ケイデンス</translation>
    </message>
    <message>
        <source>Cadence</source>
        <comment>of steps</comment>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>%1本目</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Repeats and parts are what Debrief found in the workout. Laps are your device&apos;s.</source>
        <translation>「インターバル」と「構成」はDebriefが読み取った区間、「ラップ」はデバイスの記録です。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>疾走</translation>
    </message>
    <message>
        <source>No splits or laps</source>
        <translation>スプリットもラップもありません</translation>
    </message>
    <message>
        <source>This recording holds neither a distance over time nor laps. Import the watch&apos;s own file, if there is one.</source>
        <translation>この記録には距離の推移もラップもありません。ウォッチの元ファイルがあれば、インポートしてください。</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>平地換算</translation>
    </message>
    <message>
        <source>The pace that the same effort gives on the flat.</source>
        <translation>同じ強度で平地を走った場合のペースです。</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>高低差</translation>
    </message>
    <message>
        <source>The height at its end, less that at its start.</source>
        <translation>区間の終点と始点の高度の差です。</translation>
    </message>
    <message>
        <source>Longer is faster, and the fastest is darkest. The line marks the graded pace.</source>
        <translation>長いほど速く、最速は濃い色です。縦線は平地換算ペースです。</translation>
    </message>
    <message>
        <source>Longer is faster, and the fastest is darkest.</source>
        <translation>長いほど速く、最速は濃い色です。</translation>
    </message>
    <message>
        <source>Splits and laps</source>
        <translation>スプリットとラップ</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>インターバル</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>LapseNotice</name>
    <message>
        <source>See the plan</source>
        <translation>プランを見る</translation>
    </message>
    <message>
        <source>Your last training was on %1. If you have trained since, import it. If not, there is nothing to catch up on.</source>
        <translation>最後のトレーニングは%1です。その後に運動していればインポートしてください。していなくても、取り戻す必要はありません。</translation>
    </message>
</context>
<context>
    <name>LeadWords</name>
    <message numerus="yes">
        <source>Come back gently: %n easy minute(s), and only if you feel well.</source>
        <translation>
            <numerusform>体調が良ければ、イージーで%n分だけ。少しずつ戻しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rest: getting well comes first.</source>
        <translation>休みましょう。まずは治すことです。</translation>
    </message>
    <message>
        <source>The work is done. Run your own race.</source>
        <translation>やるべきことはやりました。自分のレースをしましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you are still recovering from your race.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。まだレースからの回復中です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rest, and let the race leave your legs.</source>
        <translation>休んで、レースの疲れを抜きましょう。</translation>
    </message>
    <message>
        <source>Take the day off: more than one warning sign is up.</source>
        <translation>休みにしましょう。注意サインが複数出ています。</translation>
    </message>
    <message numerus="yes">
        <source>Start again with %n easy minute(s).</source>
        <translation>
            <numerusform>イージー%n分から再開しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rest: the point now is fresh legs for your race.</source>
        <translation>休みましょう。今はレースに向けて脚を軽くする時期です。</translation>
    </message>
    <message numerus="yes">
        <source>Go easy for %n minute(s): two demanding days in a row would cost more than they give.</source>
        <translation>
            <numerusform>イージーで%n分にしましょう。きつい日が2日続くと、得るものより失うものが大きくなります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you are carrying a lot of fatigue.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。疲労がかなりたまっています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): this week is already your biggest in six.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。今週の負荷はすでに過去6週間で最大です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): your HRV has been low for several nights.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。HRVの低い夜が続いています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): much of this week has been hard already.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。今週はすでに高強度が多めです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you have been short of sleep this week.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。今週は睡眠が足りていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): your resting heart rate is up.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。安静時心拍数が上がっています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): your long run was a big step up.</source>
        <translation>
            <numerusform>イージーで%n分までにしましょう。ロングランの距離を大きく伸ばしたところです。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a rest day in your training week.</source>
        <translation>週間スケジュールでは、%1は休養日です。</translation>
    </message>
    <message>
        <source>%1 is usually your day off.</source>
        <translation>%1はいつもお休みの日です。</translation>
    </message>
    <message>
        <source>Take a day off after that demanding workout.</source>
        <translation>きついワークアウトの後なので、1日休みましょう。</translation>
    </message>
    <message>
        <source>You have trained as often as you usually do, so a day off fits.</source>
        <translation>いつもの回数をこなしたので、休むのにちょうどよい日です。</translation>
    </message>
    <message numerus="yes">
        <source>You are fresh, so %n easy minute(s) would do no harm.</source>
        <translation>
            <numerusform>疲れは抜けているので、イージーで%n分なら問題ありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>An easy day, to take in the last workout.</source>
        <translation>前回の練習を身にするための、イージーの日です。</translation>
    </message>
    <message>
        <source>An easy day: stay at a pace at which you could talk.</source>
        <translation>イージーの日です。会話できるペースを保ちましょう。</translation>
    </message>
    <message>
        <source>A hard workout is due, and nothing speaks against it.</source>
        <translation>そろそろ高強度の練習を入れる頃で、控える理由もありません。</translation>
    </message>
    <message>
        <source>A long one is due, and nothing speaks against it.</source>
        <translation>そろそろロングを入れる頃で、控える理由もありません。</translation>
    </message>
    <message>
        <source>%1 is your day for a hard workout, and nothing speaks against it.</source>
        <translation>%1は高強度の練習の日で、控える理由もありません。</translation>
    </message>
    <message>
        <source>%1 is your long day, and nothing speaks against it.</source>
        <translation>%1はロングの日で、控える理由もありません。</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you are still finding your legs after the break.</source>
        <translation>
            <numerusform>楽なペースで%n分までにしましょう。休み明けで、まだ脚を慣らしているところです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You do not feel good, so keep it to %n easy minute(s), or leave it.</source>
        <translation>
            <numerusform>体調がすぐれないので、楽なペースで%n分までにするか、休みましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>You feel rough, so take the day off. One day costs nothing.</source>
        <translation>体調が悪いので、今日は休みましょう。1日休んでも失うものはありません。</translation>
    </message>
    <message>
        <source>You blocked this day.</source>
        <translation>この日は予定不可にしています。</translation>
    </message>
    <message>
        <source>You skipped this session. There is nothing to make up.</source>
        <translation>この練習はスキップしました。埋め合わせは要りません。</translation>
    </message>
    <message>
        <source>You moved this session here.</source>
        <translation>この練習をこの日に移しました。</translation>
    </message>
    <message>
        <source>You moved this day&apos;s session.</source>
        <translation>この日の練習は別の日に移しました。</translation>
    </message>
    <message>
        <source>This is a lighter week, in which the training sinks in.</source>
        <translation>今週は軽めの週です。ここで練習の効果が身につきます。</translation>
    </message>
    <message>
        <source>Less than planned: more would be too much for this week.</source>
        <translation>予定より少なめにします。これ以上は今週には多すぎます。</translation>
    </message>
    <message>
        <source>Take the day off: any more would be too much for this week.</source>
        <translation>今日は休みましょう。これ以上は今週には多すぎます。</translation>
    </message>
    <message>
        <source>It is race day, but you have reported pain. Not starting is a sound choice; if you do, stop when it grows.</source>
        <translation>レース当日ですが、痛みの記録があります。欠場も賢明な選択です。走る場合は、痛みが強くなったらやめてください。</translation>
    </message>
    <message>
        <source>A race on the way: see where you stand, and practise your routine.</source>
        <translation>本番へ向かう途中のレースです。今の力を確かめ、当日の手順を試しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>No running. %n easy minute(s) of this are fine only if it does not hurt.</source>
        <translation>
            <numerusform>ランニングは控えてください。この種目も、痛みがない場合に限り楽に%n分までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>No running for now.</source>
        <translation>当面、ランニングは控えてください。</translation>
    </message>
    <message>
        <source>The pain has lasted over a week: have it seen by a doctor or a physiotherapist.</source>
        <translation>痛みが1週間以上続いています。医師か理学療法士に診てもらってください。</translation>
    </message>
    <message>
        <source>Pain of %1 out of 10 should be seen by a doctor or a physiotherapist.</source>
        <translation>10段階で%1の痛みは、医師か理学療法士に診てもらってください。</translation>
    </message>
    <message numerus="yes">
        <source>The pain has eased: try %n easy minute(s), and stop if it returns.</source>
        <translation>
            <numerusform>痛みは和らぎました。楽なペースで%n分試し、ぶり返したらやめましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have reported pain, so nothing hard or long: %n easy minute(s), and stop if it grows.</source>
        <translation>
            <numerusform>痛みの記録があるので、きつい練習や長い練習は避けます。楽なペースで%n分、痛みが強くなったらやめましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a rest day in your plan.</source>
        <translation>プランでは%1は休養日です。</translation>
    </message>
    <message>
        <source>One of the week&apos;s key sessions, and nothing speaks against it.</source>
        <translation>今週のポイント練習です。見送る理由はありません。</translation>
    </message>
    <message>
        <source>The week&apos;s long run: start slower than you think you need to.</source>
        <translation>今週のロング走です。思うよりもゆっくり入りましょう。</translation>
    </message>
    <message>
        <source>Do no more than this: the point now is fresh legs for your race.</source>
        <translation>これ以上は増やさないようにしましょう。今はレースに向けて脚を軽くする時期です。</translation>
    </message>
    <message>
        <source>You are coping well, so go a little longer than usual: %1.</source>
        <translation>順調にこなせているので、いつもより少し長い%1にしましょう。</translation>
    </message>
    <message>
        <source>Take it in full: you need it.</source>
        <translation>今は休養が必要です。しっかり休みましょう。</translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message>
        <source>%1 goes with %2, but adds nothing to a factor that tells the same story better.</source>
        <translation>%1は%2と連動していますが、同じことをよりよく説明できる要因があり、新たにわかることはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 seems linked to %2 in the raw figures, but not beyond chance once effort, hills, heat and fitness are allowed for, over %n workout(s).</source>
        <translation>
            <numerusform>補正前の値では%1と%2に関連がありそうですが、ワークアウト%n回で強度、坂、暑さ、フィットネスを補正すると、偶然の範囲に収まります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has not predicted %2 over %n workout(s).</source>
        <translation>
            <numerusform>ワークアウト%n回で見た限り、%1は%2の予測につながっていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has hardly varied on its own, so its effect cannot be told.</source>
        <translation>%1は単独ではほとんど変動していないため、影響を判断できません。</translation>
    </message>
    <message>
        <source>%1 cannot be tested without a measure of effort, such as heart rate.</source>
        <translation>心拍数など強度の指標がないため、%1は検証できません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is known for %n workout(s); judging it takes %2 comparable ones.</source>
        <translation>
            <numerusform>%1のデータがあるワークアウトは%n回です。判定には、比較できるものが%2回必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too little to go by yet.</source>
        <translation>判断材料がまだ足りません。</translation>
    </message>
    <message>
        <source>Testing a factor takes %1 workouts with a measure of effort, such as heart rate.</source>
        <translation>要因の検証には、心拍数など強度の指標があるワークアウトが%1回必要です。</translation>
    </message>
    <message>
        <source>Nothing has predicted %1 beyond the conditions.</source>
        <translation>運動時の条件のほかに、%1の予測につながる要因は見つかっていません。</translation>
    </message>
    <message numerus="yes">
        <source>Debrief tested %n factor(s). That is common, and a small effect can take a year to show.</source>
        <translation>
            <numerusform>%n個の要因を検証しました。見つからないのはよくあることで、小さな影響は見えてくるまでに1年かかることもあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>What predicts %1: %2.</source>
        <translation>%1の予測につながる要因は、%2です。</translation>
    </message>
    <message numerus="yes">
        <source>Debrief tested %n factor(s), allowing for effort, hills, heat and your changing fitness.</source>
        <translation>
            <numerusform>強度、坂、暑さ、フィットネスの変化を補正して、%n個の要因を検証しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: with %2 more, %3 has been %4 (%5 to %6).</source>
        <translation>%1が%2多いと、%3は%4なる傾向でした（%5～%6）。</translation>
    </message>
    <message>
        <source>%1: with %2 less, %3 has been %4 (%5 to %6).</source>
        <translation>%1が%2少ないと、%3は%4なる傾向でした（%5～%6）。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1ポイント</translation>
    </message>
</context>
<context>
    <name>LogWords</name>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1 – %2 %3</source>
        <extracomment>A week: its first day, its last day, and the year of the last.</extracomment>
        <translation>%1〜%2（%3年）</translation>
    </message>
    <message>
        <source>%1 at this point of the week before</source>
        <translation>前週の同時点では%1</translation>
    </message>
    <message>
        <source>%1 at this point of the month before</source>
        <translation>前月の同時点では%1</translation>
    </message>
    <message>
        <source>%1 at this point of the year before</source>
        <translation>前年の同時点では%1</translation>
    </message>
    <message>
        <source>Critical speed</source>
        <translation>クリティカルスピード</translation>
    </message>
    <message>
        <source>Critical power</source>
        <translation>クリティカルパワー</translation>
    </message>
    <message>
        <source>To find it, Debrief needs two all-out efforts in this period: one of about 3 minutes, and one of 20 or more, such as a race.</source>
        <translation>算出には、この期間に全力の記録が2本必要です。約3分のものと、レースなど20分以上のものです。</translation>
    </message>
    <message>
        <source>Up to about %1 your effort can settle. Any faster, and you draw on a reserve of about %2.</source>
        <translation>%1くらいまでは安定して走り続けられます。それより速いと、約%2分の余力を使っていきます。</translation>
    </message>
    <message>
        <source>Up to about %1 your effort can settle. Any harder, and you draw on a reserve of about %2 kJ.</source>
        <translation>%1くらいまでは安定して踏み続けられます。それを超えると、約%2 kJの余力を使っていきます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>引退済み</translation>
    </message>
    <message>
        <source>Past their limit</source>
        <translation>交換時期です</translation>
    </message>
    <message>
        <source>Near their limit</source>
        <translation>もうすぐ交換時期</translation>
    </message>
    <message>
        <source>Default since %1</source>
        <translation>%1から既定</translation>
    </message>
    <message>
        <source>“%1” have done %2, and their limit is %3. It may be time for a new pair.</source>
        <translation>「%1」の走行距離は%2で、目安の%3に達しました。そろそろ替えどきかもしれません。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Drop to import</source>
        <translation>ドロップしてインポート</translation>
    </message>
    <message>
        <source>Files, folders and zip archives are all fine.</source>
        <translation>ファイル、フォルダー、zipアーカイブに対応しています。</translation>
    </message>
    <message>
        <source>Preparing the demo athlete</source>
        <translation>デモアスリートを準備中</translation>
    </message>
</context>
<context>
    <name>MapPanel</name>
    <message>
        <source>Colour the route by</source>
        <translation>コースの色分け</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Blue is this workout&apos;s slowest or lowest, red its fastest or highest.</source>
        <translation>このワークアウトで最も遅い（低い）ところが青、最も速い（高い）ところが赤です。</translation>
    </message>
    <message>
        <source>Show streets</source>
        <translation>地図を表示</translation>
    </message>
    <message>
        <source>The map server sees your IP address and the areas that you look at. Your route is not sent. Turn it off again in Settings.</source>
        <translation>地図サーバーにIPアドレスと表示した地域が伝わります。コースそのものは送信しません。設定でオフに戻せます。</translation>
    </message>
    <message>
        <source>OpenStreetMap will see this area.</source>
        <translation>OpenStreetMapに地域が伝わります。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show the whole route</source>
        <translation>コース全体を表示</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
</context>
<context>
    <name>MapSection</name>
    <message>
        <source>Map</source>
        <translation>地図</translation>
    </message>
    <message>
        <source>Routes are drawn without a network. Streets are optional.</source>
        <translation>コースはオフラインでも表示されます。背景地図は任意です。</translation>
    </message>
</context>
<context>
    <name>MetricAxis</name>
    <message>
        <source>bpm</source>
        <translation>bpm</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>W/bpm</source>
        <translation>W/bpm</translation>
    </message>
    <message>
        <source>%1/beat</source>
        <translation>%1/拍</translation>
    </message>
</context>
<context>
    <name>ModelClient</name>
    <message>
        <source>The model&apos;s reply was cut off.</source>
        <translation>モデルの応答が途中で切れました。</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>モデルが回答を断りました。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was not in the form that Debrief asked for.</source>
        <translation>モデルの応答が、Debriefの指定した形式ではありませんでした。</translation>
    </message>
    <message>
        <source>Your account at %1 is out of credit, or at its spending limit.</source>
        <translation>%1のアカウントが残高不足か、利用上限に達しています。</translation>
    </message>
    <message>
        <source>%1 did not accept the API key. Enter it again in Settings.</source>
        <translation>%1でAPIキーが認証されませんでした。設定で入力し直してください。</translation>
    </message>
    <message>
        <source>The request is too long for this model. Give it a larger context size.</source>
        <translation>このモデルにはリクエストが長すぎます。コンテキストサイズを大きくしてください。</translation>
    </message>
    <message>
        <source>%1 refused the request: %2</source>
        <translation>%1がリクエストを拒否しました：%2</translation>
    </message>
    <message>
        <source>This API key belongs to no workspace. In the Claude Console, make a key for one workspace, and enter it in Settings. %1 said: %2</source>
        <translation>このAPIキーは、どのワークスペースにも属していません。Claude Consoleでワークスペースを指定してキーを作り、設定で入力してください。%1からの応答：%2</translation>
    </message>
    <message>
        <source>There is too little memory for this model. Choose a smaller one in Settings, or close other programs. %1 said: %2</source>
        <translation>このモデルを動かすにはメモリが足りません。設定で小さいモデルを選ぶか、ほかのプログラムを閉じてください。%1からの応答：%2</translation>
    </message>
    <message>
        <source>The model could not be run. Choose another in Settings, or update the server. %1 said: %2</source>
        <translation>モデルを実行できませんでした。設定で別のモデルを選ぶか、サーバーを更新してください。%1からの応答：%2</translation>
    </message>
    <message>
        <source>%1 has trouble of its own. Try again later. It said: %2</source>
        <translation>%1側で問題が起きています。しばらくしてからお試しください。応答：%2</translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message>
        <source>Language model</source>
        <translation>言語モデル</translation>
    </message>
    <message>
        <source>Optional. A model can reword the cards and answer questions. Debrief still makes every judgement, and checks the model&apos;s words.</source>
        <translation>任意の機能です。モデルがカードの文章を書き直したり、質問に答えたりします。判断はすべてDebriefが行い、モデルの文章も確認します。</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>OpenAI, Ollama and llama.cpp all speak OpenAI&apos;s protocol.</source>
        <translation>OpenAI、Ollama、llama.cppは、いずれもOpenAIのプロトコルに対応しています。</translation>
    </message>
    <message>
        <source>Choose from the list, or type a name</source>
        <translation>一覧から選ぶか、名前を入力</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>モデル一覧を取得</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>接続テスト</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>APIキー</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>It must support structured output.</source>
        <translation>構造化出力に対応したモデルが必要です。</translation>
    </message>
    <message>
        <source>Leave it empty for Anthropic&apos;s own.</source>
        <translation>Anthropic公式のアドレスを使う場合は、空欄にします。</translation>
    </message>
    <message>
        <source>Empty for OpenAI. Ollama is at http://localhost:11434, and llama.cpp at http://127.0.0.1:8080.</source>
        <translation>OpenAIの場合は空欄にします。Ollamaは http://localhost:11434 、llama.cppは http://127.0.0.1:8080 です。</translation>
    </message>
    <message>
        <source>None is saved for this address. A model on this computer needs none.</source>
        <translation>このアドレスのキーは保存されていません。このパソコン上のモデルには不要です。</translation>
    </message>
    <message>
        <source>Saved. Paste another to replace it</source>
        <translation>保存済み。別のキーを貼り付けると置き換えます</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせ中…</translation>
    </message>
    <message numerus="yes">
        <source>The server offers %n model(s). Choose one from the list.</source>
        <translation>
            <numerusform>サーバーに%n個のモデルがあります。一覧から選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>It works. The cards are now worded as you open them, and Ask is in the sidebar.</source>
        <translation>接続できました。これからはカードを開くとモデルが文章を作成し、サイドバーから「質問」も使えます。</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>キーを削除</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>No language model is set up. Choose one in Settings.</source>
        <translation>言語モデルが未設定です。設定で選んでください。</translation>
    </message>
    <message>
        <source>%1 needs an API key. Enter it in Settings.</source>
        <translation>%1にはAPIキーが必要です。設定で入力してください。</translation>
    </message>
    <message>
        <source>No model is chosen yet. Choose one in Settings.</source>
        <translation>モデルが未選択です。設定で選んでください。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>バイク</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>スイム</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>ウォーク</translation>
    </message>
    <message>
        <source>Hike</source>
        <translation>ハイキング</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>ローイング</translation>
    </message>
    <message>
        <source>Ski</source>
        <translation>スキー</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>パドル</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>筋トレ</translation>
    </message>
    <message>
        <source>Yoga</source>
        <translation>ヨガ</translation>
    </message>
    <message>
        <source>Cardio</source>
        <translation>有酸素運動</translation>
    </message>
    <message>
        <source>Dive</source>
        <translation>ダイビング</translation>
    </message>
    <message>
        <source>Workout</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>屋外</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>トレイル</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>屋内</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>プール</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>オープンウォーター</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>リカバリー</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>イージー</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>ロング</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>インターバル</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Recovery run</source>
        <translation>リカバリーラン</translation>
    </message>
    <message>
        <source>Easy run</source>
        <translation>イージーラン</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>ロングラン</translation>
    </message>
    <message>
        <source>Tempo run</source>
        <translation>テンポラン</translation>
    </message>
    <message>
        <source>Interval run</source>
        <translation>インターバルラン</translation>
    </message>
    <message>
        <source>Recovery ride</source>
        <translation>リカバリーライド</translation>
    </message>
    <message>
        <source>Easy ride</source>
        <translation>イージーライド</translation>
    </message>
    <message>
        <source>Long ride</source>
        <translation>ロングライド</translation>
    </message>
    <message>
        <source>Tempo ride</source>
        <translation>テンポライド</translation>
    </message>
    <message>
        <source>Interval ride</source>
        <translation>インターバルライド</translation>
    </message>
    <message>
        <source>Bike race</source>
        <translation>バイクレース</translation>
    </message>
    <message>
        <source>Recovery swim</source>
        <translation>リカバリースイム</translation>
    </message>
    <message>
        <source>Easy swim</source>
        <translation>イージースイム</translation>
    </message>
    <message>
        <source>Long swim</source>
        <translation>ロングスイム</translation>
    </message>
    <message>
        <source>Tempo swim</source>
        <translation>テンポスイム</translation>
    </message>
    <message>
        <source>Interval swim</source>
        <translation>インターバルスイム</translation>
    </message>
    <message>
        <source>Swim race</source>
        <translation>スイムレース</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休息</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>Cool-down</source>
        <translation>クールダウン</translation>
    </message>
    <message>
        <source>Maximum heart rate</source>
        <translation>最大心拍数</translation>
    </message>
    <message>
        <source>Resting heart rate</source>
        <translation>安静時心拍数</translation>
    </message>
    <message>
        <source>Threshold heart rate</source>
        <translation>閾値心拍数</translation>
    </message>
    <message>
        <source>Threshold power (FTP)</source>
        <translation>閾値パワー（FTP）</translation>
    </message>
    <message>
        <source>Threshold pace</source>
        <translation>閾値ペース</translation>
    </message>
    <message>
        <source>Swim threshold pace</source>
        <translation>スイムの閾値ペース</translation>
    </message>
    <message>
        <source>Set by you</source>
        <translation>手動設定</translation>
    </message>
    <message>
        <source>From your device</source>
        <translation>デバイスから取得</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>フレッシュ</translation>
    </message>
    <message>
        <source>Slightly fatigued</source>
        <translation>軽い疲労</translation>
    </message>
    <message>
        <source>Moderate fatigue</source>
        <translation>中程度の疲労</translation>
    </message>
    <message>
        <source>High fatigue</source>
        <translation>強い疲労</translation>
    </message>
    <message>
        <source>↗ Improving</source>
        <translation>↗ 上向き</translation>
    </message>
    <message>
        <source>→ Stable</source>
        <translation>→ 安定</translation>
    </message>
    <message>
        <source>↘ Declining</source>
        <translation>↘ 下向き</translation>
    </message>
    <message>
        <source>Volume spike</source>
        <translation>練習量の急増</translation>
    </message>
    <message>
        <source>HRV below your normal</source>
        <translation>HRVが平常より低め</translation>
    </message>
    <message>
        <source>A lot of intensity</source>
        <translation>高強度が多め</translation>
    </message>
    <message>
        <source>Short sleep this week</source>
        <translation>今週は睡眠不足</translation>
    </message>
    <message>
        <source>Resting heart rate up</source>
        <translation>安静時心拍数が上昇</translation>
    </message>
    <message>
        <source>Big jump in the long run</source>
        <translation>ロングランの距離が急増</translation>
    </message>
    <message>
        <source>No long run lately</source>
        <translation>最近ロングランなし</translation>
    </message>
    <message>
        <source>No long ride lately</source>
        <translation>最近ロングライドなし</translation>
    </message>
    <message>
        <source>Less training than usual</source>
        <translation>練習量がいつもより少なめ</translation>
    </message>
    <message>
        <source>Lowest heart rate</source>
        <translation>最低心拍数</translation>
    </message>
    <message>
        <source>high fatigue</source>
        <translation>強い疲労</translation>
    </message>
    <message>
        <source>a volume spike</source>
        <translation>練習量の急増</translation>
    </message>
    <message>
        <source>low HRV</source>
        <translation>HRVの低下</translation>
    </message>
    <message>
        <source>a lot of recent intensity</source>
        <translation>最近の高強度への偏り</translation>
    </message>
    <message>
        <source>short sleep this week</source>
        <translation>今週の睡眠不足</translation>
    </message>
    <message>
        <source>a raised resting heart rate</source>
        <translation>安静時心拍数の上昇</translation>
    </message>
    <message>
        <source>a big jump in the long run</source>
        <translation>ロングランの距離の急増</translation>
    </message>
    <message>
        <source>no recent long run</source>
        <translation>ロングランのブランク</translation>
    </message>
    <message>
        <source>no recent long ride</source>
        <translation>ロングライドのブランク</translation>
    </message>
    <message>
        <source>less training than usual</source>
        <translation>練習量の減少</translation>
    </message>
    <message>
        <source>Oura</source>
        <translation>Oura</translation>
    </message>
    <message>
        <source>Garmin</source>
        <translation>Garmin</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>自作の表</translation>
    </message>
    <message>
        <source>REST</source>
        <translation>休養</translation>
    </message>
    <message>
        <source>SHORT</source>
        <translation>短め</translation>
    </message>
    <message>
        <source>STANDARD</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>LONG</source>
        <translation>長め</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>信頼度：高</translation>
    </message>
    <message>
        <source>Medium confidence</source>
        <translation>信頼度：中</translation>
    </message>
    <message>
        <source>Low confidence</source>
        <translation>信頼度：低</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>高め</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>安定</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>低め</translation>
    </message>
    <message>
        <source>More power</source>
        <translation>パワー高め</translation>
    </message>
    <message>
        <source>Less power</source>
        <translation>パワー低め</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速め</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅め</translation>
    </message>
    <message>
        <source>Race leg: %1</source>
        <translation>レース種目：%1</translation>
    </message>
    <message>
        <source>From normalized power against your FTP. An hour at threshold is 100.</source>
        <translation>FTPに対する標準化パワーから算出しています。閾値の強度で1時間が100です。</translation>
    </message>
    <message>
        <source>From pace, with hills allowed for, against your threshold pace. An hour at threshold is 100.</source>
        <translation>閾値ペースに対するペース（坂を補正）から算出しています。閾値の強度で1時間が100です。</translation>
    </message>
    <message>
        <source>From the time spent at each heart rate. An hour at threshold is 100.</source>
        <translation>心拍数ごとの時間から算出しています。閾値の強度で1時間が100です。</translation>
    </message>
    <message>
        <source>An estimate from the duration alone, at a modest rate for the sport.</source>
        <translation>種目ごとの控えめな係数を使い、時間だけから推定しています。</translation>
    </message>
    <message>
        <source>The load that you typed.</source>
        <translation>手入力した負荷です。</translation>
    </message>
    <message>
        <source>From the duration and the device&apos;s training effect.</source>
        <translation>時間と、デバイスのトレーニング効果から算出しています。</translation>
    </message>
    <message>
        <source>Your threshold is an estimate; you can set it in Settings.</source>
        <translation>閾値は推定値です。設定で入力できます。</translation>
    </message>
    <message>
        <source>A sensor&apos;s readings were implausible and were not used.</source>
        <translation>センサーの値が不自然だったため、使っていません。</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>一定ペース</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>疾走</translation>
    </message>
    <message>
        <source>Recovery</source>
        <comment>between repeats</comment>
        <translation>リカバリー</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>坂</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>疲労</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Gait held</source>
        <translation>フォーム維持</translation>
    </message>
    <message>
        <source>Late fade</source>
        <translation>終盤の崩れ</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>A harder effort</source>
        <translation>高めの強度</translation>
    </message>
    <message>
        <source>An easier effort</source>
        <translation>低めの強度</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>坂</translation>
    </message>
    <message>
        <source>Tougher terrain</source>
        <translation>厳しめの地形</translation>
    </message>
    <message>
        <source>Gentler terrain</source>
        <translation>緩やかな地形</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>暑さ</translation>
    </message>
    <message>
        <source>Warmer weather</source>
        <translation>高めの気温</translation>
    </message>
    <message>
        <source>Cooler weather</source>
        <translation>低めの気温</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>A longer workout</source>
        <translation>長めの運動時間</translation>
    </message>
    <message>
        <source>A shorter workout</source>
        <translation>短めの運動時間</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>路面の違い</translation>
    </message>
    <message>
        <source>Fitness trend</source>
        <translation>フィットネスの傾向</translation>
    </message>
    <message>
        <source>Your recent trend</source>
        <translation>最近の傾向</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>More sleep</source>
        <translation>長めの睡眠</translation>
    </message>
    <message>
        <source>Less sleep</source>
        <translation>短めの睡眠</translation>
    </message>
    <message>
        <source>Sleep score</source>
        <translation>睡眠スコア</translation>
    </message>
    <message>
        <source>Better sleep</source>
        <translation>質の良い睡眠</translation>
    </message>
    <message>
        <source>Poorer sleep</source>
        <translation>睡眠の質の低下</translation>
    </message>
    <message>
        <source>Sleep debt</source>
        <translation>睡眠負債</translation>
    </message>
    <message>
        <source>More sleep debt</source>
        <translation>多めの睡眠負債</translation>
    </message>
    <message>
        <source>Less sleep debt</source>
        <translation>少なめの睡眠負債</translation>
    </message>
    <message>
        <source>Sleep efficiency</source>
        <translation>睡眠効率</translation>
    </message>
    <message>
        <source>Sounder sleep</source>
        <translation>途切れの少ない睡眠</translation>
    </message>
    <message>
        <source>More broken sleep</source>
        <translation>途切れがちな睡眠</translation>
    </message>
    <message>
        <source>REM sleep</source>
        <translation>レム睡眠</translation>
    </message>
    <message>
        <source>More REM sleep</source>
        <translation>多めのレム睡眠</translation>
    </message>
    <message>
        <source>Less REM sleep</source>
        <translation>少なめのレム睡眠</translation>
    </message>
    <message>
        <source>Deep sleep</source>
        <translation>深い睡眠</translation>
    </message>
    <message>
        <source>More deep sleep</source>
        <translation>多めの深い睡眠</translation>
    </message>
    <message>
        <source>Less deep sleep</source>
        <translation>少なめの深い睡眠</translation>
    </message>
    <message>
        <source>Stress the day before</source>
        <translation>前日のストレス</translation>
    </message>
    <message>
        <source>More stress the day before</source>
        <translation>前日の高めのストレス</translation>
    </message>
    <message>
        <source>Less stress the day before</source>
        <translation>前日の低めのストレス</translation>
    </message>
    <message>
        <source>Peak stress the day before</source>
        <translation>前日の最大ストレス</translation>
    </message>
    <message>
        <source>Higher peak stress</source>
        <translation>高めの最大ストレス</translation>
    </message>
    <message>
        <source>Lower peak stress</source>
        <translation>低めの最大ストレス</translation>
    </message>
    <message>
        <source>Calm time the day before</source>
        <translation>前日の休息時間</translation>
    </message>
    <message>
        <source>More calm time</source>
        <translation>長めの休息時間</translation>
    </message>
    <message>
        <source>Less calm time</source>
        <translation>短めの休息時間</translation>
    </message>
    <message>
        <source>HRV</source>
        <translation>HRV</translation>
    </message>
    <message>
        <source>Higher HRV</source>
        <translation>高めのHRV</translation>
    </message>
    <message>
        <source>Lower HRV</source>
        <translation>低めのHRV</translation>
    </message>
    <message>
        <source>HRV over the week</source>
        <translation>1週間のHRV</translation>
    </message>
    <message>
        <source>A week of higher HRV</source>
        <translation>HRVが高めの1週間</translation>
    </message>
    <message>
        <source>A week of lower HRV</source>
        <translation>HRVが低めの1週間</translation>
    </message>
    <message>
        <source>A higher resting heart rate</source>
        <translation>高めの安静時心拍数</translation>
    </message>
    <message>
        <source>A lower resting heart rate</source>
        <translation>低めの安静時心拍数</translation>
    </message>
    <message>
        <source>Body Battery on waking</source>
        <translation>起床時のBody Battery</translation>
    </message>
    <message>
        <source>A fuller Body Battery</source>
        <translation>高めのBody Battery</translation>
    </message>
    <message>
        <source>A lower Body Battery</source>
        <translation>低めのBody Battery</translation>
    </message>
    <message>
        <source>Body Battery at bedtime</source>
        <translation>就寝時のBody Battery</translation>
    </message>
    <message>
        <source>A fuller Body Battery at bedtime</source>
        <translation>就寝時の高めのBody Battery</translation>
    </message>
    <message>
        <source>A lower Body Battery at bedtime</source>
        <translation>就寝時の低めのBody Battery</translation>
    </message>
    <message>
        <source>Body Battery charged the day before</source>
        <translation>前日のBody Battery充電量</translation>
    </message>
    <message>
        <source>More Body Battery charged</source>
        <translation>多めのBody Battery充電量</translation>
    </message>
    <message>
        <source>Less Body Battery charged</source>
        <translation>少なめのBody Battery充電量</translation>
    </message>
    <message>
        <source>Body Battery drained the day before</source>
        <translation>前日のBody Battery消費量</translation>
    </message>
    <message>
        <source>More Body Battery drained</source>
        <translation>多めのBody Battery消費量</translation>
    </message>
    <message>
        <source>Less Body Battery drained</source>
        <translation>少なめのBody Battery消費量</translation>
    </message>
    <message>
        <source>Training readiness</source>
        <translation>トレーニングレディネス</translation>
    </message>
    <message>
        <source>Higher readiness</source>
        <translation>高めのレディネス</translation>
    </message>
    <message>
        <source>Lower readiness</source>
        <translation>低めのレディネス</translation>
    </message>
    <message>
        <source>Form (TSB)</source>
        <translation>調子（TSB）</translation>
    </message>
    <message>
        <source>Fresher legs</source>
        <translation>疲れの抜けた脚</translation>
    </message>
    <message>
        <source>Training fatigue</source>
        <translation>トレーニングの疲労</translation>
    </message>
    <message>
        <source>Load the day before</source>
        <translation>前日の負荷</translation>
    </message>
    <message>
        <source>A harder day before</source>
        <translation>前日の高めの負荷</translation>
    </message>
    <message>
        <source>An easier day before</source>
        <translation>前日の軽めの負荷</translation>
    </message>
    <message>
        <source>Load in 7 days</source>
        <translation>7日間の負荷</translation>
    </message>
    <message>
        <source>A heavier week</source>
        <translation>負荷が高めの1週間</translation>
    </message>
    <message>
        <source>A lighter week</source>
        <translation>負荷が軽めの1週間</translation>
    </message>
    <message>
        <source>Load in 14 days</source>
        <translation>14日間の負荷</translation>
    </message>
    <message>
        <source>A heavier fortnight</source>
        <translation>負荷が高めの2週間</translation>
    </message>
    <message>
        <source>A lighter fortnight</source>
        <translation>負荷が軽めの2週間</translation>
    </message>
    <message>
        <source>Load in 30 days</source>
        <translation>30日間の負荷</translation>
    </message>
    <message>
        <source>A heavier month</source>
        <translation>負荷が高めの1か月</translation>
    </message>
    <message>
        <source>A lighter month</source>
        <translation>負荷が軽めの1か月</translation>
    </message>
    <message>
        <source>Recovery still owed</source>
        <translation>残りのリカバリータイム</translation>
    </message>
    <message>
        <source>Less time to recover</source>
        <translation>短めの回復期間</translation>
    </message>
    <message>
        <source>More time to recover</source>
        <translation>長めの回復期間</translation>
    </message>
    <message>
        <source>Recovery time advised</source>
        <translation>推奨リカバリータイム</translation>
    </message>
    <message>
        <source>More recovery needed</source>
        <translation>長めの推奨リカバリータイム</translation>
    </message>
    <message>
        <source>Less recovery needed</source>
        <translation>短めの推奨リカバリータイム</translation>
    </message>
    <message>
        <source>Matters</source>
        <translation>関連あり</translation>
    </message>
    <message>
        <source>Already counted</source>
        <translation>ほかの要因と重複</translation>
    </message>
    <message>
        <source>No clear link</source>
        <translation>明確な関連なし</translation>
    </message>
    <message>
        <source>Never varies</source>
        <translation>変動なし</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>データ不足</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>判定不可</translation>
    </message>
    <message>
        <source>An estimate from the duration and how hard it felt.</source>
        <translation>時間と主観的なきつさからの推定値です。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Leave it empty for the title that the file has.</source>
        <translation>空欄にするとファイルのタイトルを使います。</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>For a workout that was recorded in the wrong mode.</source>
        <translation>違うモードで記録してしまったときに使います。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Automatic tells it from pace, laps and heart rate.</source>
        <translation>「自動」ではペース、ラップ、心拍数から判定します。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Such as the treadmill showed. Pace, splits and load follow it.</source>
        <translation>トレッドミルに表示された距離などを入力します。ペース、スプリット、負荷も再計算されます。</translation>
    </message>
    <message>
        <source>Effort (1–10)</source>
        <translation>きつさ（1〜10）</translation>
    </message>
    <message>
        <source>How hard it felt: 2 is very easy, 4 easy, 7 a tempo and 10 all that you had.</source>
        <translation>主観的なきつさです。2 はとても楽、4 は楽、7 はテンポ、10 は全力です。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>An hour at threshold is 100. Leave it empty and Debrief works it out.</source>
        <translation>閾値の強度で1時間が100です。空欄ならDebriefが計算します。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>気温</translation>
    </message>
    <message>
        <source>A watch reads partly body heat, so what you type here counts instead.</source>
        <translation>ウォッチの温度は体温の影響を受けるため、ここに入力した値を代わりに使います。</translation>
    </message>
    <message>
        <source>I was ill</source>
        <translation>体調不良だった</translation>
    </message>
    <message>
        <source>Illness is followed by rest, then three short, easy days.</source>
        <translation>体調不良のあとは休養し、その後3日間は短めのイージーになります。</translation>
    </message>
    <message>
        <source>The heart rate is wrong; ignore it</source>
        <translation>心拍数が正しくないので除外する</translation>
    </message>
    <message>
        <source>Load, zones and comparisons then leave its heart rate out.</source>
        <translation>負荷、ゾーン、比較にこの心拍数を使わなくなります。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>How did it feel? Search finds whatever you write here.</source>
        <translation>感触はどうでしたか？ ここに書いた内容は検索できます。</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>シューズ</translation>
    </message>
    <message>
        <source>Choose a pair, or type the name of a new one.</source>
        <translation>シューズを選ぶか、新しいシューズの名前を入力します。</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>終了位置</translation>
    </message>
    <message>
        <source>Ground contact</source>
        <translation>接地時間</translation>
    </message>
    <message>
        <source>Vertical oscillation</source>
        <translation>上下動</translation>
    </message>
    <message>
        <source>Vertical ratio</source>
        <translation>上下動比</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Stride length</source>
        <translation>歩幅</translation>
    </message>
    <message>
        <source>Cadence only</source>
        <translation>ピッチのみ</translation>
    </message>
    <message>
        <source>Foot pod or early strap</source>
        <translation>フットポッド／旧型ストラップ</translation>
    </message>
    <message>
        <source>Wrist</source>
        <translation>手首</translation>
    </message>
    <message>
        <source>Chest strap or waist pod</source>
        <translation>胸ストラップ／腰のポッド</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>メートル法</translation>
    </message>
    <message>
        <source>Imperial</source>
        <translation>ヤード・ポンド法</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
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
        <source>Thresholds</source>
        <translation>閾値</translation>
    </message>
    <message>
        <source>Training Effect</source>
        <translation>トレーニング効果</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>OpenAI互換</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Kilometres and metres, or miles and feet.</source>
        <translation>キロメートルとメートル、またはマイルとフィート。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>System follows your desktop.</source>
        <translation>「システム」はデスクトップの設定に合わせます。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The window opens again in it. The demo cannot change it.</source>
        <translation>選んだ言語でウィンドウを開き直します。デモでは変更できません。</translation>
    </message>
    <message>
        <source>Load from</source>
        <translation>負荷の算出方法</translation>
    </message>
    <message>
        <source>By thresholds, an hour at threshold is 100. Garmin&apos;s Training Effect gives far higher figures.</source>
        <translation>閾値方式では、閾値の強度で1時間が100です。Garminのトレーニング効果では、ずっと大きな値になります。</translation>
    </message>
    <message>
        <source>Starting fitness</source>
        <translation>開始時のフィットネス</translation>
    </message>
    <message>
        <source>Your fitness (CTL) before the first workout here, if another app told you.</source>
        <translation>最初のワークアウトより前のフィットネス（CTL）です。ほかのアプリでわかる場合に入力します。</translation>
    </message>
    <message>
        <source>Sleep need</source>
        <translation>必要な睡眠時間</translation>
    </message>
    <message>
        <source>Hours a night. Sleep debt is counted against it.</source>
        <translation>一晩あたりの時間です。睡眠負債の基準になります。</translation>
    </message>
    <message>
        <source>Nights from</source>
        <translation>睡眠データの取得元</translation>
    </message>
    <message>
        <source>Devices measure differently, so only one is read. Automatic prefers a ring that you wear.</source>
        <translation>デバイスごとに測り方が違うため、1つだけを使います。「自動」では、着けているリングを優先します。</translation>
    </message>
    <message>
        <source>Plugged-in watch</source>
        <translation>USB接続したウォッチ</translation>
    </message>
    <message>
        <source>Turn it off if other people charge their Garmin on this computer.</source>
        <translation>ほかの人もこのパソコンでGarminを充電する場合は、オフにしてください。</translation>
    </message>
    <message>
        <source>Watched folder</source>
        <translation>監視フォルダー</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>プロバイダー</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Share data from Oura&apos;s API</source>
        <translation>Oura API のデータを共有</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Like every setting, these are saved at once.</source>
        <translation>設定の変更は、どれもすぐに保存されます。</translation>
    </message>
    <message>
        <source>How workouts turn into fitness and fatigue. Both apply to your whole history.</source>
        <translation>ワークアウトをフィットネスと疲労に換算する方法です。どちらの設定も、履歴全体に適用されます。</translation>
    </message>
    <message>
        <source>How your nights are read, if a ring or watch records them.</source>
        <translation>リングやウォッチで記録した睡眠データの扱い方です。</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>週</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>合計時間</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>総上昇量</translation>
    </message>
    <message>
        <source>Streets under the route</source>
        <translation>コースの背景地図</translation>
    </message>
    <message>
        <source>They come from OpenStreetMap, which sees your IP address and the areas that you look at. Your route is not sent.</source>
        <translation>OpenStreetMapから取得します。IPアドレスと表示した地域が伝わりますが、コースそのものは送信しません。</translation>
    </message>
    <message>
        <source>Tile address</source>
        <translation>タイルのアドレス</translation>
    </message>
    <message>
        <source>Another server of OpenStreetMap tiles, with {z}, {x} and {y}. Empty for its own.</source>
        <translation>OpenStreetMapのタイルを配信する別のサーバー（{z}、{x}、{y}を含む）。空欄なら公式サーバーを使います。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>More wind</source>
        <translation>いつもより強い風</translation>
    </message>
    <message>
        <source>Less wind</source>
        <translation>いつもより弱い風</translation>
    </message>
    <message>
        <source>How you felt that morning</source>
        <translation>その朝の調子</translation>
    </message>
    <message>
        <source>Feeling better</source>
        <translation>調子の良さ</translation>
    </message>
    <message>
        <source>Feeling worse</source>
        <translation>調子の悪さ</translation>
    </message>
    <message>
        <source>Felt effort against pace, the week before</source>
        <translation>前の1週間の、ペースに対する主観的なきつさ</translation>
    </message>
    <message>
        <source>A week of runs that felt harder</source>
        <translation>いつもよりきつく感じた1週間</translation>
    </message>
    <message>
        <source>A week of runs that felt easier</source>
        <translation>いつもより楽に感じた1週間</translation>
    </message>
    <message>
        <source>Pain</source>
        <translation>痛み</translation>
    </message>
    <message>
        <source>More pain</source>
        <translation>強めの痛み</translation>
    </message>
    <message>
        <source>Less pain</source>
        <translation>痛みの少なさ</translation>
    </message>
    <message>
        <source>Illness in the last two weeks</source>
        <translation>直近2週間の体調不良</translation>
    </message>
    <message>
        <source>Recent illness</source>
        <translation>最近の体調不良</translation>
    </message>
    <message>
        <source>Being over an illness</source>
        <translation>体調不良からの回復</translation>
    </message>
    <message>
        <source>Usual training</source>
        <translation>いつもの練習</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>復帰期</translation>
    </message>
    <message>
        <source>Race recovery</source>
        <translation>レース後の回復</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基礎期</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>強化期</translation>
    </message>
    <message>
        <source>Race-specific</source>
        <translation>仕上げ期</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>調整期</translation>
    </message>
    <message>
        <source>Race day</source>
        <translation>レース日</translation>
    </message>
    <message>
        <source>My usual week, with a small step up</source>
        <translation>いつもの1週間を少しだけ伸ばす</translation>
    </message>
    <message>
        <source>Keep my fitness</source>
        <translation>体力を保つ</translation>
    </message>
    <message>
        <source>Build my fitness</source>
        <translation>体力を高める</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>月曜日</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>火曜日</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>水曜日</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>木曜日</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>金曜日</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>土曜日</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>日曜日</translation>
    </message>
    <message>
        <source>Main race</source>
        <translation>本命レース</translation>
    </message>
    <message>
        <source>Tune-up</source>
        <translation>調整レース</translation>
    </message>
    <message>
        <source>Training race</source>
        <translation>練習レース</translation>
    </message>
    <message>
        <source>With no race</source>
        <translation>レースがないとき</translation>
    </message>
    <message>
        <source>A step up lengthens one run a week. Building raises the whole week.</source>
        <translation>「少しだけ伸ばす」は週に1回のランを長くします。「高める」は週全体を増やします。</translation>
    </message>
    <message>
        <source>Running days a week</source>
        <translation>週に走る日数</translation>
    </message>
    <message>
        <source>Unless you set it, as many as in a good week of yours.</source>
        <translation>未設定なら、よく走れた週と同じ日数です。</translation>
    </message>
    <message>
        <source>Long run on</source>
        <translation>ロング走の曜日</translation>
    </message>
    <message>
        <source>Unless you set it, the day on which you mostly run farthest.</source>
        <translation>未設定なら、いつも一番長く走る曜日です。</translation>
    </message>
    <message>
        <source>Most in a week</source>
        <translation>週間距離の上限</translation>
    </message>
    <message>
        <source>The plan builds to this distance, and no further.</source>
        <translation>プランはこの距離まで増やし、それ以上は増やしません。</translation>
    </message>
    <message>
        <source>Fetch the weather</source>
        <translation>天気を取得する</translation>
    </message>
    <message>
        <source>Open-Meteo sees your IP address, where your outdoor workouts began to about 10 km, the height there, and in which months. It may keep that for 90 days. No route or time of day is sent.</source>
        <translation>Open-Meteoには、IPアドレス、屋外ワークアウトの開始地点（約10 km単位）とその標高、実施した月が伝わり、最長90日間保存されることがあります。ルートや時刻は送信しません。</translation>
    </message>
    <message>
        <source>Send it after each sync</source>
        <translation>同期のたびに送る</translation>
    </message>
    <message>
        <source>Oura&apos;s API agreement is reported to forbid giving its data to an AI model, so Debrief withholds it and all that follows from it. Share it only if you have Oura&apos;s consent. That includes intervals.icu&apos;s nights where Oura is linked there. Nights from Garmin or from your own export file are not affected.</source>
        <translation>OuraのAPI規約はAIモデルへのデータ提供を禁じているとされるため、Debriefはそのデータと、そこから導いた内容を渡しません。共有は、Ouraの同意がある場合だけにしてください。intervals.icuにOuraを連携している場合は、その睡眠データも対象です。Garminや、ご自身のエクスポートファイルの睡眠データは対象外です。</translation>
    </message>
    <message>
        <source>Apple Health</source>
        <translation>Appleヘルスケア</translation>
    </message>
</context>
<context>
    <name>NightPanel</name>
    <message>
        <source>Asleep</source>
        <translation>睡眠時間</translation>
    </message>
    <message>
        <source>Your need</source>
        <translation>必要な睡眠時間</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Over seven nights</source>
        <translation>7晩の合計</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>bpm</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜ごとの値</translation>
    </message>
    <message>
        <source>Seven-night mean</source>
        <translation>7晩の平均</translation>
    </message>
    <message>
        <source>Your normal</source>
        <translation>平常範囲</translation>
    </message>
    <message>
        <source>Not recorded in this period</source>
        <translation>この期間の記録はありません</translation>
    </message>
    <message>
        <source>Choose a longer period, or sync your device.</source>
        <translation>期間を長くするか、デバイスを同期してください。</translation>
    </message>
    <message>
        <source>The band is your own normal: the mean and one standard deviation of the nights 8 to 67 days before. It appears once there are 21 of those.</source>
        <translation>帯はあなたの平常範囲で、8～67日前の夜の平均±1標準偏差です。その期間に21晩分の記録がそろうと表示されます。</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>Time asleep, with naps, on the day that you woke.</source>
        <translation>昼寝を含む睡眠時間を、起きた日の分として表示します。</translation>
    </message>
    <message>
        <source>Sleep debt</source>
        <translation>睡眠負債</translation>
    </message>
    <message>
        <source>What the seven nights up to each day lack of your need. A long night pays back a short one.</source>
        <translation>その日までの7晩で、必要な睡眠時間に足りなかった分です。長く眠れた夜は、短かった夜の埋め合わせになります。</translation>
    </message>
    <message>
        <source>Heart rate variability</source>
        <translation>心拍変動</translation>
    </message>
    <message>
        <source>Resting heart rate</source>
        <translation>安静時心拍数</translation>
    </message>
</context>
<context>
    <name>NightSummary</name>
    <message>
        <source>Last night</source>
        <translation>昨夜</translation>
    </message>
    <message>
        <source>The night to %1</source>
        <translation>%1の朝までの睡眠</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>取得元：%1</translation>
    </message>
    <message>
        <source>Deep sleep %1</source>
        <translation>深い睡眠 %1</translation>
    </message>
    <message>
        <source>REM sleep %1</source>
        <translation>レム睡眠 %1</translation>
    </message>
    <message>
        <source>This night came without its stages.</source>
        <translation>この夜は、睡眠ステージのデータがありません。</translation>
    </message>
    <message>
        <source>Time asleep, with naps. A night is short when it is under 7 hours and an hour under your usual.</source>
        <translation>昼寝を含む睡眠時間です。7時間未満で、かついつもより1時間短い夜を「短め」とします。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短め</translation>
    </message>
    <message>
        <source>What the last seven nights lack of your need, %1 a night, which you can change in Settings. A night without a record counts for nothing.</source>
        <translation>直近7晩で、必要な睡眠時間（一晩%1、設定で変更できます）に足りなかった分です。記録のない夜は数えません。</translation>
    </message>
    <message>
        <source>Short week</source>
        <translation>睡眠不足の週</translation>
    </message>
    <message>
        <source>Usual for you</source>
        <translation>いつもどおり</translation>
    </message>
    <message>
        <source>Your normal is the range that held two in three of your nights over the last two months. One night outside it means little.</source>
        <translation>平常範囲は、直近2か月の夜の3分の2が収まる範囲です。一晩外れたくらいなら、あまり気にしなくて大丈夫です。</translation>
    </message>
    <message>
        <source>Heart rate variability: the mean of the main sleep.</source>
        <translation>心拍変動：主な睡眠中の平均値です。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>平常</translation>
    </message>
    <message>
        <source>Below normal</source>
        <translation>平常より低め</translation>
    </message>
    <message>
        <source>Above normal</source>
        <translation>平常より高め</translation>
    </message>
    <message>
        <source>Worth watching</source>
        <translation>要チェック</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>Sleep debt, seven nights</source>
        <translation>睡眠負債（7晩）</translation>
    </message>
    <message>
        <source>HRV</source>
        <translation>HRV</translation>
    </message>
</context>
<context>
    <name>OAuthCallback</name>
    <message>
        <source>The redirect URI must be on this computer and name a port, as in http://localhost:8788/callback.</source>
        <translation>リダイレクトURIは、http://localhost:8788/callback のように、このパソコンのアドレスとポートを指定してください。</translation>
    </message>
    <message>
        <source>Port %1 is not free, so the sign-in cannot come back to Debrief. Close the program that uses it, or register a redirect URI with another port and give Debrief the same.</source>
        <translation>ポート%1が使用中のため、サインイン後にDebriefへ戻れません。使用中のプログラムを終了するか、別のポートでリダイレクトURIを登録し、Debriefにも同じものを指定してください。</translation>
    </message>
    <message>
        <source>This page belongs to another sign-in. Use the newest tab.</source>
        <translation>このページは別のサインインのものです。最新のタブを使ってください。</translation>
    </message>
    <message>
        <source>Nothing was connected. You can close this tab.</source>
        <translation>接続は行われませんでした。このタブは閉じてかまいません。</translation>
    </message>
    <message>
        <source>You can close this tab and go back to Debrief.</source>
        <translation>このタブを閉じて、Debriefに戻ってください。</translation>
    </message>
    <message>
        <source>The sign-in was cancelled.</source>
        <translation>サインインをキャンセルしました。</translation>
    </message>
    <message>
        <source>The browser did not come back from the sign-in. Check that the redirect URI is registered exactly as shown, and try again.</source>
        <translation>ブラウザーからサインインの結果が届きませんでした。リダイレクトURIが表示どおりに登録されているか確認して、もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>OuraAccount</name>
    <message>
        <source>Oura does not offer this scope to your application. Tick “daily” for it at Oura, or connect with the scope extapi:daily.</source>
        <translation>このスコープは、お使いのアプリケーションでは利用できません。Ouraで「daily」にチェックを入れるか、スコープ extapi:daily で接続してください。</translation>
    </message>
    <message>
        <source>Oura was not given your consent, so nothing is connected. Connect again and allow access to your daily data.</source>
        <translation>Ouraでアクセスが許可されなかったため、接続していません。接続し直して、日別データへのアクセスを許可してください。</translation>
    </message>
    <message>
        <source>Debrief holds no sign-in for Oura. Connect Oura first.</source>
        <translation>Ouraのサインイン情報がありません。先にOuraに接続してください。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Oura&apos;s tokens cannot be kept. Check that the database&apos;s folder can be written, and that its disk has room.</source>
        <translation>Ouraのトークンを保存できません。データベースのフォルダーに書き込めるか、ディスクに空きがあるかを確認してください。</translation>
    </message>
    <message>
        <source>Another Debrief is busy with Oura. Close it and try again.</source>
        <translation>別のDebriefがOuraと通信中です。そちらを終了して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Oura does not accept this client ID and secret. Copy both from your application at Oura, and connect again.</source>
        <translation>このクライアントIDとシークレットは、Ouraで認証されませんでした。Ouraのアプリケーションから両方をコピーして、接続し直してください。</translation>
    </message>
    <message>
        <source>Oura no longer accepts this sign-in. Connect Oura again; your nights are kept.</source>
        <translation>このサインインは、Ouraで無効になりました。Ouraに接続し直してください。睡眠データはそのまま残ります。</translation>
    </message>
</context>
<context>
    <name>OuraClient</name>
    <message>
        <source>Oura does not let Debrief read your sleep. Connect again and leave the daily data ticked; if it was, use the scope extapi:daily.</source>
        <translation>Ouraから睡眠データの読み取りが許可されていません。日別データにチェックを入れたまま接続し直してください。すでに入っていた場合は、スコープ extapi:daily を使ってください。</translation>
    </message>
    <message>
        <source>Oura no longer accepts this sign-in. Connect Oura again; your nights are kept.</source>
        <translation>このサインインは、Ouraで無効になりました。Ouraに接続し直してください。睡眠データはそのまま残ります。</translation>
    </message>
    <message>
        <source>Oura shares data only while your membership runs. Renew it, or import Oura&apos;s export file, which needs none.</source>
        <translation>Ouraからデータを取得できるのは、メンバーシップの有効期間中だけです。更新するか、メンバーシップ不要のエクスポートファイルをインポートしてください。</translation>
    </message>
</context>
<context>
    <name>OuraDialog</name>
    <message>
        <source>Oura&apos;s API agreement, as reported, limits how its data may be kept and forbids giving it to an AI model. Debrief keeps it on this computer, and from models unless you say otherwise. Rather not register? Drop Oura&apos;s export file on the window instead.</source>
        <translation>OuraのAPI規約は、データの保管方法を制限し、AIモデルへの提供を禁じているとされています。Debriefはデータをこのパソコンに保管し、あなたが許可しない限りモデルには渡しません。登録したくない場合は、Ouraのエクスポートファイルをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the redirect URI</source>
        <translation>リダイレクトURIをコピー</translation>
    </message>
    <message>
        <source>Oura asks each user to register an application, once. Give it any name, such as Debrief, and addresses of your choice where it asks for a website and policies.</source>
        <translation>Ouraでは、ユーザーごとに一度だけアプリケーションの登録が必要です。名前は「Debrief」など自由に付け、ウェブサイトやポリシーの欄には任意のアドレスを入力します。</translation>
    </message>
    <message>
        <source>Open Oura&apos;s developer page</source>
        <translation>Ouraの開発者ページを開く</translation>
    </message>
    <message>
        <source>Tick this scope there, and enter exactly this redirect URI.</source>
        <translation>登録画面でこのスコープにチェックを入れ、このリダイレクトURIをそのまま入力します。</translation>
    </message>
    <message>
        <source>Waiting for you to allow access in your browser…</source>
        <translation>ブラウザーでのアクセス許可を待っています…</translation>
    </message>
    <message>
        <source>No browser? Copy the link</source>
        <translation>ブラウザーが開かない場合はリンクをコピー</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>Redirect URI</source>
        <translation>リダイレクトURI</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>クライアントID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>クライアントシークレット</translation>
    </message>
    <message>
        <source>Paste what Oura gives you. Connect then asks for your consent in the browser.</source>
        <translation>Ouraで発行された情報を貼り付けます。「接続」を押すと、ブラウザーでアクセスの許可を求められます。</translation>
    </message>
</context>
<context>
    <name>OuraPage</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>No nights from the device that you chose</source>
        <translation>選択したデバイスの睡眠データがありません</translation>
    </message>
    <message>
        <source>Choose another under Sleep in Settings, or let Debrief pick.</source>
        <translation>設定の「睡眠」で別のデバイスを選ぶか、自動にしてください。</translation>
    </message>
    <message>
        <source>No nights yet</source>
        <translation>睡眠データはまだありません</translation>
    </message>
    <message>
        <source>A night reaches Oura once you open its app on your phone. Do that, and then sync.</source>
        <translation>睡眠データは、スマートフォンでOuraアプリを開くとOuraに届きます。アプリを開いてから同期してください。</translation>
    </message>
    <message>
        <source>Connect Oura…</source>
        <translation>Ouraに接続…</translation>
    </message>
    <message>
        <source>Connect your ring, or Garmin or intervals.icu in Settings. An export from Oura, Garmin, Apple Health, Polar or Whoop can be dropped on this window. The coaching works without any nights.</source>
        <translation>リングを接続するか、設定でGarminまたはintervals.icuを接続してください。Oura、Garmin、Appleヘルスケア、Polar、Whoopのエクスポートをこのウィンドウにドロップすることもできます。睡眠の記録がなくてもコーチングは使えます。</translation>
    </message>
</context>
<context>
    <name>OuraTables</name>
    <message>
        <source>Row %1 was left out: “%3” under “%2” is no kind of sleep that Debrief knows.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」は、Debriefが対応していない睡眠の種類です。</translation>
    </message>
    <message>
        <source>Row %1: “%3” under “%2” was changed into a number, so that night&apos;s stages are missing.</source>
        <translation>%1行目：「%2」列の「%3」が数値に変換されているため、その夜の睡眠ステージはありません。</translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message>
        <source>Yes: it is time to ease off.</source>
        <translation>はい。そろそろ緩めましょう。</translation>
    </message>
    <message>
        <source>Not quite, but take care.</source>
        <translation>やりすぎとまでは言えませんが、気をつけましょう。</translation>
    </message>
    <message>
        <source>No warning is up, though not everything is as usual.</source>
        <translation>注意サインは出ていませんが、いつもと違う点もあります。</translation>
    </message>
    <message>
        <source>No: nothing says that you are overdoing it.</source>
        <translation>いいえ。やりすぎのサインはありません。</translation>
    </message>
    <message>
        <source>Too early to tell: that takes more than two weeks of training.</source>
        <translation>まだ判断できません。2週間を超えるトレーニングが必要です。</translation>
    </message>
    <message>
        <source>That is because of %1.</source>
        <translation>理由は、%1です。</translation>
    </message>
    <message>
        <source>%1 is %2 this week, against your usual %3.</source>
        <translation>今週の%1は%2です。いつもは%3です。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: %2.</source>
        <translation>調子（TSB）は%1（%2）です。</translation>
    </message>
    <message numerus="yes">
        <source>Based on %n workout(s) in four weeks. Usual is your own range over the two months before this week.</source>
        <translation>
            <numerusform>4週間のワークアウト%n回に基づいています。「いつも」は、今週より前の2か月間のあなたの範囲です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 today.</source>
        <translation>今日は%1のレースです。</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, with %n day(s) to go.</source>
        <translation>
            <numerusform>%2の%1まで、あと%n日です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The taper begins on %1.</source>
        <translation>テーパリングは%1から始まります。</translation>
    </message>
    <message>
        <source>Today&apos;s advice follows this plan only once the race is saved.</source>
        <translation>今日のアドバイスにこのプランが反映されるのは、レースを登録してからです。</translation>
    </message>
    <message>
        <source>The last three years hold no race or tempo run of about this distance to learn from.</source>
        <translation>直近3年間に、参考にできる同程度の距離のレースやテンポランがありません。</translation>
    </message>
    <message numerus="yes">
        <source>Compared with %n fast run(s) of about this distance. So few show what has worked, not what is needed.</source>
        <translation>
            <numerusform>同程度の距離を速く走った%n回と比べています。回数が少ないため、わかるのはうまくいった例で、必要な条件ではありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few runs yet to predict from.</source>
        <translation>予測するには、ランがまだ足りません。</translation>
    </message>
    <message>
        <source>It takes %1 runs on that surface in the last year.</source>
        <translation>直近1年間に、その路面でのランが%1回必要です。</translation>
    </message>
    <message>
        <source>It takes %1 comparable runs in the last year.</source>
        <translation>直近1年間に、比較できるランが%1回必要です。</translation>
    </message>
    <message>
        <source>That is for %1 at %2, in about %3.</source>
        <translation>%1を%2で走る場合の予測で、タイムは約%3です。</translation>
    </message>
    <message>
        <source>That is for an easy %1, in about %2.</source>
        <translation>%1をイージーで走る場合の予測で、タイムは約%2です。</translation>
    </message>
    <message>
        <source>Left out, as your runs have not shown an effect: %1.</source>
        <translation>これまでのランで影響が見られないため、%1は考慮していません。</translation>
    </message>
    <message>
        <source>Beyond anything in your last year, so trust the figure less: %1.</source>
        <translation>%1が直近1年間の範囲を外れているため、予測は参考程度にしてください。</translation>
    </message>
    <message>
        <source>Expect about %1, most likely between %2 and %3.</source>
        <translation>予測は約%1です。おそらく%2～%3に収まるでしょう。</translation>
    </message>
    <message>
        <source>A plan for each day appears eight weeks before the race.</source>
        <translation>日ごとのプランは、レースの8週間前から表示されます。</translation>
    </message>
    <message>
        <source>Following the coach until then brings your form (TSB) to %1 on race morning.</source>
        <translation>当日までコーチの提案どおりに進めると、レースの朝の調子（TSB）は%1になります。</translation>
    </message>
    <message>
        <source>Following the coach until then brings your form (TSB) to %1 on race morning; before your best efforts it was %2.</source>
        <translation>当日までコーチの提案どおりに進めると、レースの朝の調子（TSB）は%1になります。過去の好記録の前は%2でした。</translation>
    </message>
    <message>
        <source>None of this week&apos;s measures is on the wrong side of your usual range.</source>
        <translation>今週の指標に、いつもの範囲より悪いものはありません。</translation>
    </message>
    <message>
        <source>Nothing to go by: the last four weeks hold no workout.</source>
        <translation>直近4週間にワークアウトがないため、判断できません。</translation>
    </message>
    <message>
        <source>No prediction for that heart rate.</source>
        <translation>その心拍数では予測できません。</translation>
    </message>
    <message>
        <source>It is more than %1 beats from the average of any run in your last year.</source>
        <translation>直近1年間のどのランの平均心拍数からも、%1拍を超えて離れています。</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, as it looked %n day(s) before.</source>
        <translation>
            <numerusform>%2の%1について、%n日前の時点での見通しです。</numerusform>
        </translation>
    </message>
    <message>
        <source>No prediction for a run so unlike yours.</source>
        <translation>普段のランと違いすぎるため、予測できません。</translation>
    </message>
    <message>
        <source>Far beyond any run in your last year, so a figure would be a guess: %1.</source>
        <translation>過去1年のランの範囲を大きく超えており、数字を出しても当て推量になります：%1。</translation>
    </message>
    <message>
        <source>As a race, you could run %1 in about %2 (%3).</source>
        <translation>レースなら、%1を約%2で走れそうです（%3）。</translation>
    </message>
    <message>
        <source>No prediction for that race.</source>
        <translation>そのレースは予測できません。</translation>
    </message>
    <message>
        <source>Races from 1500 m to the marathon can be predicted.</source>
        <translation>予測できるのは1500 mからマラソンまでのレースです。</translation>
    </message>
    <message>
        <source>That would take all you have.</source>
        <translation>それは全力の走りになります。</translation>
    </message>
    <message>
        <source>That is for a flat course on a cool day. Left out: %1.</source>
        <translation>涼しい日の平坦なコースでの値です。考慮していないもの：%1。</translation>
    </message>
    <message>
        <source>You have reported pain.</source>
        <translation>痛みの記録があります。</translation>
    </message>
    <message>
        <source>You have lately been ill.</source>
        <translation>少し前に体調不良の記録があります。</translation>
    </message>
    <message>
        <source>You are recovering from a race, so some of this is to be expected.</source>
        <translation>レースからの回復中なので、ある程度は自然なことです。</translation>
    </message>
    <message>
        <source>%1: %2, against your usual %3.</source>
        <translation>%1は%2で、いつもは%3です。</translation>
    </message>
    <message>
        <source>%1 makes it %2 than your recent average.</source>
        <translation>%1の影響で、最近の平均より%2なる見込みです。</translation>
    </message>
    <message>
        <source>There is too little recent training to project your form.</source>
        <translation>最近のトレーニングが少ないため、調子を予測できません。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>フィットネス</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>なぜ</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
</context>
<context>
    <name>PainDialog</name>
    <message>
        <source>Does something hurt?</source>
        <translation>痛むところはありますか？</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>足</translation>
    </message>
    <message>
        <source>Ankle</source>
        <translation>足首</translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation>アキレス腱</translation>
    </message>
    <message>
        <source>Calf</source>
        <translation>ふくらはぎ</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>すね</translation>
    </message>
    <message>
        <source>Knee</source>
        <translation>ひざ</translation>
    </message>
    <message>
        <source>Hamstring</source>
        <translation>ハムストリング</translation>
    </message>
    <message>
        <source>Thigh</source>
        <translation>太もも</translation>
    </message>
    <message>
        <source>Hip</source>
        <translation>股関節</translation>
    </message>
    <message>
        <source>Lower back</source>
        <translation>腰</translation>
    </message>
    <message>
        <source>Choose or type a place, if you like</source>
        <translation>場所を選ぶか入力（任意）</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>How much, from 0 (it is gone) to 10 (the worst)</source>
        <translation>強さ：0（痛みなし）から10（最も強い）</translation>
    </message>
    <message>
        <source>From 3, the plan drops hard and long runs. Above 5, or after a week, it drops running: have it seen.</source>
        <translation>3以上では高強度とロング走を外します。5を超えるか1週間以上続く場合はランニングを外します。受診してください。</translation>
    </message>
</context>
<context>
    <name>PerformanceWords</name>
    <message>
        <source>You rode for %1 at a normalized power of %2.</source>
        <translation>ライドは%1で、標準化パワーは%2でした。</translation>
    </message>
    <message>
        <source>You were active for %1, a load of %2.</source>
        <translation>%1体を動かし、負荷は%2でした。</translation>
    </message>
    <message>
        <source>You raced %1 in %2, at %3.</source>
        <translation>%1のレースを%2（%3）でフィニッシュしました。</translation>
    </message>
    <message>
        <source>You ran %1 at %2.</source>
        <translation>%1を%2で走りました。</translation>
    </message>
    <message>
        <source>You ran %1 at %2, worth %3 on the flat.</source>
        <translation>%1を%2で走りました。平地なら%3に相当します。</translation>
    </message>
    <message>
        <source>You swam %1 at %2.</source>
        <translation>%1を%2で泳ぎました。</translation>
    </message>
    <message>
        <source>You covered %1 in %2, at %3.</source>
        <translation>%1を%2（%3）で進みました。</translation>
    </message>
    <message>
        <source>That is stable: your usual for this kind of workout is %1.</source>
        <translation>安定しています。この種類のワークアウトでは、いつも%1です。</translation>
    </message>
    <message>
        <source>That is %1 above your usual %2 for this kind of workout.</source>
        <translation>この種類のワークアウトのいつもの%2を、%1上回っています。</translation>
    </message>
    <message>
        <source>That is %1 below your usual %2 for this kind of workout.</source>
        <translation>この種類のワークアウトのいつもの%2を、%1下回っています。</translation>
    </message>
    <message>
        <source>It was warmer too: your device read %1, against a usual %2.</source>
        <translation>気温も高めでした。デバイスの計測値は、いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>You did it despite only %1 of sleep.</source>
        <translation>睡眠が%1だけだったなかで、よくやりました。</translation>
    </message>
    <message>
        <source>It came after only %1 of sleep.</source>
        <translation>前夜の睡眠は%1だけでした。</translation>
    </message>
    <message>
        <source>It came in a week of short sleep, %1 a night.</source>
        <translation>一晩あたり%1と、睡眠が短めの週でした。</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) close together are reviewed as one.</source>
        <translation>
            <numerusform>時間の近い%n件の記録を、1つにまとめて振り返っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some readings were implausible, and were left out of the load.</source>
        <translation>不自然な計測値があったため、負荷の計算から除きました。</translation>
    </message>
    <message>
        <source>Last three: %1 → %2 → %3</source>
        <translation>直近3回：%1 → %2 → %3</translation>
    </message>
    <message>
        <source>Comparisons begin with your third workout like this one in six months.</source>
        <translation>比較は、似たワークアウトが半年以内に3回そろうと始まります。</translation>
    </message>
    <message>
        <source>You rode for %1 at an average power of %2.</source>
        <translation>ライドは%1で、平均パワーは%2でした。</translation>
    </message>
    <message>
        <source>You warmed up for %1 and cooled down for %2.</source>
        <translation>ウォームアップは%1、クールダウンは%2でした。</translation>
    </message>
    <message>
        <source>You warmed up for %1.</source>
        <translation>ウォームアップは%1でした。</translation>
    </message>
    <message>
        <source>You cooled down for %1.</source>
        <translation>クールダウンは%1でした。</translation>
    </message>
    <message>
        <source>That is %1 faster than your usual %2 for this kind of workout.</source>
        <translation>この種類のワークアウトのいつもの%2より、%1速いペースです。</translation>
    </message>
    <message>
        <source>That is %1 slower than your usual %2 for this kind of workout.</source>
        <translation>この種類のワークアウトのいつもの%2より、%1遅いペースです。</translation>
    </message>
    <message>
        <source>It was warmer too: %1, against a usual %2.</source>
        <translation>気温も高めでした。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>Your repeats came to %1 of work, at %2 on average.</source>
        <translation>疾走は合計%1で、平均%2でした。</translation>
    </message>
    <message>
        <source>Your repeats came to %1 of work, in bursts too brief for a GPS to give their pace.</source>
        <translation>疾走は合計%1でした。1本が短いため、GPSではペースを測れません。</translation>
    </message>
    <message>
        <source>Last three on this route: %1 → %2 → %3</source>
        <translation>このコースの直近3回：%1 → %2 → %3</translation>
    </message>
    <message>
        <source>That is stable: your usual on this route is %1.</source>
        <translation>安定しています。このコースでは、いつも%1です。</translation>
    </message>
    <message>
        <source>That is %1 above your usual %2 on this route.</source>
        <translation>このコースでのいつもの%2を、%1上回っています。</translation>
    </message>
    <message>
        <source>That is %1 below your usual %2 on this route.</source>
        <translation>このコースでのいつもの%2を、%1下回っています。</translation>
    </message>
    <message>
        <source>That is %1 faster than your usual %2 on this route.</source>
        <translation>このコースでのいつもの%2より、%1速いペースです。</translation>
    </message>
    <message>
        <source>That is %1 slower than your usual %2 on this route.</source>
        <translation>このコースでのいつもの%2より、%1遅いペースです。</translation>
    </message>
    <message>
        <source>It counts towards the time of the whole, and your load.</source>
        <translation>全体のタイムと負荷に含まれます。</translation>
    </message>
    <message>
        <source>The hard part was %1 at %2.</source>
        <translation>高強度の部分は%1、%2でした。</translation>
    </message>
    <message>
        <source>The hard part was %1 at %2, worth %3 on the flat.</source>
        <translation>高強度の部分は%1、%2でした。平地なら%3に相当します。</translation>
    </message>
    <message>
        <source>Last three races of this distance: %1 → %2 → %3</source>
        <translation>この距離の直近3レース：%1 → %2 → %3</translation>
    </message>
</context>
<context>
    <name>PlanCells</name>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休養</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>予定あり</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日(ddd)</translation>
    </message>
    <message>
        <source>Rest day</source>
        <translation>休養日</translation>
    </message>
    <message>
        <source>Lighter week</source>
        <translation>軽めの週</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1の週</translation>
    </message>
    <message>
        <source>%1 of it done</source>
        <translation>うち%1は完了</translation>
    </message>
    <message>
        <source>%1 of training planned</source>
        <translation>予定のトレーニング%1</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未実施</translation>
    </message>
    <message>
        <source>Race week</source>
        <translation>レースに向けて</translation>
    </message>
</context>
<context>
    <name>PlanEditRefusals</name>
    <message>
        <source>The plan runs from %1 to %2.</source>
        <translation>プランの期間は%1から%2までです。</translation>
    </message>
    <message>
        <source>%1 is a race day. Change the race instead.</source>
        <translation>%1はレース当日です。レースのほうを変更してください。</translation>
    </message>
    <message>
        <source>A session can move by one to six days.</source>
        <translation>練習を移せるのは前後1〜6日です。</translation>
    </message>
    <message>
        <source>Neither day has a session to move.</source>
        <translation>どちらの日にも移せる練習がありません。</translation>
    </message>
    <message>
        <source>Give the first day and then the last, within a year of it.</source>
        <translation>最初の日、次に最後の日を、1年以内の範囲で指定してください。</translation>
    </message>
</context>
<context>
    <name>PlanFiles</name>
    <message>
        <source>A watch takes from 1 to %1 steps, and &quot;%2&quot; has %3.</source>
        <translation>ウォッチで使えるステップは1～%1個ですが、「%2」には%3個あります。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is a rest day.</source>
        <translation>%1は休養日です。</translation>
    </message>
    <message>
        <source>The plan has no session on these days.</source>
        <translation>この期間のプランにはメニューがありません。</translation>
    </message>
    <message>
        <source>No Garmin was found. Plug it in, open it once in your file manager, and try again. Or save the workout as a file, and copy that to GARMIN/NewFiles.</source>
        <translation>Garminが見つかりません。接続して、ファイルマネージャーで一度開いてから、もう一度お試しください。ワークアウトをファイルに保存して、GARMIN/NewFilesにコピーすることもできます。</translation>
    </message>
    <message>
        <source>Eject the watch, then look under Training, Workouts.</source>
        <translation>ウォッチを取り外してから、「トレーニング」の「ワークアウト」を開いてください。</translation>
    </message>
    <message>
        <source>Training plan</source>
        <translation>トレーニングプラン</translation>
    </message>
    <message>
        <source>The watch did not take %1. Save the workout as a file, and copy that to %2 with your file manager.</source>
        <translation>%1をウォッチに書き込めませんでした。ワークアウトをファイルに保存して、ファイルマネージャーで%2にコピーしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n workout(s) to %1.</source>
        <translation>
            <numerusform>%n件のワークアウトを%1にコピーしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanWriter</name>
    <message>
        <source>It follows your usual week, and is made afresh each day from what you really did.</source>
        <translation>いつもの1週間に沿い、実際の練習をもとに毎日作り直します。</translation>
    </message>
    <message>
        <source>You have run %1 a week lately, and %2 at the longest.</source>
        <translation>最近は週に%1、最長で%2走っています。</translation>
    </message>
    <message>
        <source>The last 30 days hold no run, so it starts small.</source>
        <translation>直近30日にランがないため、少ない量から始めます。</translation>
    </message>
    <message>
        <source>The building is done: what is left is the taper.</source>
        <translation>積み上げは終わりました。あとは調整だけです。</translation>
    </message>
    <message>
        <source>The biggest week ahead has %1, and the longest run %2.</source>
        <translation>この先、最も多い週は%1、最長のランは%2です。</translation>
    </message>
    <message>
        <source>There is too little recent training to plan weeks from: that takes two weeks and six workouts. Import what you have done, or go by these few days for now.</source>
        <translation>数週間先まで計画するには最近の練習が足りません。2週間と6回のワークアウトが必要です。これまでの記録を取り込むか、当面はこの数日分を目安にしてください。</translation>
    </message>
    <message>
        <source>This race comes too soon. Growing gradually, your longest run reaches %1, where it calls for %2 or more. The plan does not cram: choose a later or a shorter race, or expect to walk parts of it.</source>
        <translation>このレースには準備期間が足りません。無理なく伸ばすと最長のランは%1ですが、%2以上は必要です。プランは詰め込みません。もっと先のレースか短いレースを選ぶか、途中で歩くつもりで臨んでください。</translation>
    </message>
    <message>
        <source>Your goal of %1 looks out of reach by then: your running so far points to %2. The paces follow your fitness, not the goal.</source>
        <translation>目標の%1は、当日までには届きそうにありません。これまでの走りからの予測は%2です。ペースは目標ではなく今の走力に合わせています。</translation>
    </message>
    <message>
        <source>Your race is over a year away. Until it is nearer, the plan covers four weeks at a time.</source>
        <translation>レースは1年以上先です。近づくまでは4週間ずつ計画します。</translation>
    </message>
    <message>
        <source>This is the training for a marathon. Debrief knows nothing of what a longer race asks beyond that.</source>
        <translation>これはフルマラソン向けの練習です。それより長いレースに必要なことは、Debriefには分かりません。</translation>
    </message>
    <message>
        <source>Since %1 you have run %2 of the %3 planned. There is nothing to catch up on: the plan goes on from there.</source>
        <translation>%1以降、予定の%3のうち%2を走りました。埋め合わせは要りません。そこからプランを続けます。</translation>
    </message>
    <message>
        <source>Since %1 you have run %2, more than the %3 planned, and the plan allows for that.</source>
        <translation>%1以降、予定の%3より多い%2を走りました。プランはそれを織り込んでいます。</translation>
    </message>
    <message>
        <source>The days and kinds of your workouts since %1 have reshaped the week.</source>
        <translation>%1以降の練習の曜日と内容に合わせて、週の組み立てを変えました。</translation>
    </message>
    <message>
        <source>%1: %2 (was: %3).</source>
        <translation>%1：%2（変更前：%3）。</translation>
    </message>
    <message>
        <source>Rest day</source>
        <translation>休養日</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
</context>
<context>
    <name>Polar</name>
    <message numerus="yes">
        <source>%n night(s) without a date had to be left out.</source>
        <translation>
            <numerusform>日付のない%n晩分のデータを除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 samples.</source>
        <translation>ファイル内のサンプル数が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The session has no start, or neither a duration nor samples.</source>
        <translation>このセッションには開始時刻がないか、所要時間もサンプルもありません。</translation>
    </message>
</context>
<context>
    <name>PredictionWords</name>
    <message>
        <source>5K</source>
        <translation>5 km</translation>
    </message>
    <message>
        <source>10K</source>
        <translation>10 km</translation>
    </message>
    <message>
        <source>Half marathon</source>
        <translation>ハーフマラソン</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>フルマラソン</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>It rests most on your race of %1: %2 in %3.</source>
        <translation>主な根拠は%1のレース（%2を%3）です。</translation>
    </message>
    <message>
        <source>It rests most on your run of %1: %2 in %3.</source>
        <translation>主な根拠は%1のラン（%2を%3）です。</translation>
    </message>
    <message>
        <source>No race is behind it, so you may be faster if you seldom run hard.</source>
        <translation>レースの結果に基づいていないため、普段あまり追い込まない場合はもっと速く走れる可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>It allows for %n day(s) without a run.</source>
        <translation>
            <numerusform>%n日間走っていないことを考慮しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too little recent running to predict a race. It takes six runs in twelve weeks, the last within four, and an outdoor run of a quarter of an hour.</source>
        <translation>最近のランが少ないため、レースを予測できません。12週間に6回のラン（最後は4週間以内）と、15分以上の屋外ランが必要です。</translation>
    </message>
    <message>
        <source>The weather that day cost an estimated %1, which is taken off.</source>
        <translation>その日の天候によるロス（推定%1）を差し引いています。</translation>
    </message>
    <message>
        <source>You now run faster at the same heart rate, which takes off %1.</source>
        <translation>今は同じ心拍数でより速く走れているため、%1短くしています。</translation>
    </message>
    <message>
        <source>You now run slower at the same heart rate, which adds %1.</source>
        <translation>今は同じ心拍数でのペースが落ちているため、%1長くしています。</translation>
    </message>
    <message>
        <source>Your everyday pace is faster now, which takes off %1.</source>
        <translation>今は普段のペースが上がっているため、%1短くしています。</translation>
    </message>
    <message>
        <source>Your everyday pace is slower now, which adds %1.</source>
        <translation>今は普段のペースが落ちているため、%1長くしています。</translation>
    </message>
    <message>
        <source>A new race or a hard 5K would make it surer.</source>
        <translation>新しいレースか全力の5 kmがあると、予測はより確かになります。</translation>
    </message>
    <message>
        <source>Endurance limits it, by about %4: in the last %1 weeks you ran %2 a week, and %3 at the longest.</source>
        <translation>持久力が課題で、約%4の影響があります。直近%1週間の走行距離は週%2、最長は%3でした。</translation>
    </message>
</context>
<context>
    <name>PredictionsTab</name>
    <message>
        <source>From your three best efforts of the last year, how your everyday running has changed since, and your weekly distance. For a flat course on a cool day.</source>
        <translation>直近1年のベスト3の走り、その後の普段の走りの変化、週間走行距離から求めます。涼しい日の平坦なコースでの値です。</translation>
    </message>
    <message>
        <source>What it rests on</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Each point of the line knew only what came before it, so you can see how it did on your races.</source>
        <translation>線の各点はその時点までの記録だけで求めているため、実際のレースとの差を確かめられます。</translation>
    </message>
    <message>
        <source>What you could race</source>
        <translation>レースの予測タイム</translation>
    </message>
    <message>
        <source>What you could race on %1</source>
        <translation>%1時点の予測タイム</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>予測の幅</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>%1: the last year</source>
        <translation>%1：過去1年</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Raced</source>
        <translation>レース結果</translation>
    </message>
    <message>
        <source>Predicted and real race times</source>
        <translation>予測タイムと実際のレースタイム</translation>
    </message>
    <message>
        <source>No prediction yet</source>
        <translation>まだ予測できません</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Each workout as it would have been at the effort, hills, heat and duration of the period&apos;s last month.</source>
        <translation>各ワークアウトを、期間の最後の1か月の強度、坂、暑さ、運動時間にそろえて換算した値です。</translation>
    </message>
    <message>
        <source>Workout</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>At equal effort</source>
        <translation>同じ強度での比較</translation>
    </message>
    <message>
        <source>Workouts at equal effort</source>
        <translation>同じ強度に換算したワークアウト</translation>
    </message>
    <message>
        <source>Also improved in this period</source>
        <translation>この期間に伸びたその他の指標</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <extracomment>The sport, the measure, and its change, such as &quot;3% higher&quot;.</extracomment>
        <translation>%1の%2が%3なりました。</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>Too few workouts to tell a trend.</source>
        <translation>傾向を見るには、ワークアウトが足りません。</translation>
    </message>
    <message>
        <source>It takes %1 comparable ones in the period. Try a longer one.</source>
        <translation>期間内に、比較できるものが%1回必要です。期間を長くしてみてください。</translation>
    </message>
    <message>
        <source>No clear change in %1.</source>
        <translation>%1に、はっきりした変化はありません。</translation>
    </message>
    <message>
        <source>At equal effort and conditions, any change lies between %1 and %2.</source>
        <translation>同じ強度・条件で見ると、変化があるとしても%1～%2の範囲です。</translation>
    </message>
    <message>
        <source>A real improvement: %1 is %2.</source>
        <translation>確かに良くなっています。%1は、以前より%2なっています。</translation>
    </message>
    <message>
        <source>A step back: %1 is %2.</source>
        <translation>少し後戻りしています。%1は、以前より%2なっています。</translation>
    </message>
    <message>
        <source>Best %1, running</source>
        <translation>%1のベスト（ラン）</translation>
    </message>
    <message>
        <source>Best %1, riding</source>
        <translation>%1のベスト（バイク）</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>最長ラン</translation>
    </message>
    <message>
        <source>Longest ride</source>
        <translation>最長ライド</translation>
    </message>
    <message>
        <source>Longest swim</source>
        <translation>最長スイム</translation>
    </message>
    <message>
        <source>5K</source>
        <translation>5 km</translation>
    </message>
    <message>
        <source>10K</source>
        <translation>10 km</translation>
    </message>
    <message>
        <source>Half marathon</source>
        <translation>ハーフマラソン</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>フルマラソン</translation>
    </message>
    <message>
        <source>Your speed at a given heart rate and your heart rate at a given speed point different ways, as after a change of sensor or of how easy you go.</source>
        <translation>同じ心拍数での速さと、同じ速さでの心拍数が逆の方向を示しています。センサーやイージーの強度を変えた後によく起こります。</translation>
    </message>
    <message>
        <source>At equal effort and conditions it went from %1 to %2: between %3 and %4.</source>
        <translation>同じ強度・条件で見ると、%1から%2になりました。少なくとも%3、多くて%4なったと見られます。</translation>
    </message>
    <message>
        <source>A very large change: %1 is %2.</source>
        <translation>非常に大きな変化です。%1は、以前より%2なっています。</translation>
    </message>
    <message>
        <source>Unless you are new to the sport or back from a break, fitness alone seldom does that: another sensor, or another way of training, may be part of it.</source>
        <translation>始めたばかりの時期や休養明けでなければ、体力だけでここまで変わることはまれです。センサーや練習のしかたが変わった影響もあるかもしれません。</translation>
    </message>
    <message>
        <source>%1, your longest yet.</source>
        <translation>%1、これまでの最長距離です。</translation>
    </message>
    <message>
        <source>A new best (%1): %2, down from %3.</source>
        <translation>%1の自己ベストを%3から%2に更新しました。</translation>
    </message>
</context>
<context>
    <name>RaceActions</name>
    <message>
        <source>You already have a race on %1.</source>
        <translation>%1にはすでにレースがあります。</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>保存しました：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>削除しました：%1</translation>
    </message>
</context>
<context>
    <name>RaceDayTab</name>
    <message>
        <source>Elevation</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>As predicted</source>
        <translation>予測どおり</translation>
    </message>
    <message>
        <source>How to run it</source>
        <translation>走り方</translation>
    </message>
    <message>
        <source>The pace eases uphill and picks up downhill, as runners&apos; does at an even heart rate. The altitude is smoothed over 200 m.</source>
        <translation>心拍数を一定に保つランナーと同じように、上りではペースを落とし、下りでは上げます。標高は200 mの幅で平滑化しています。</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>スプリット</translation>
    </message>
    <message>
        <source>Open a course (GPX)…</source>
        <translation>コースを開く（GPX）…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Open a course</source>
        <translation>コースを開く</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <translation>コース：%1</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The course&apos;s elevation</source>
        <translation>コースの標高</translation>
    </message>
    <message>
        <source>Taken as flat</source>
        <translation>平坦として計算しています</translation>
    </message>
    <message>
        <source>Open the organiser&apos;s GPX file, and the splits follow its hills.</source>
        <translation>主催者のGPXファイルを開くと、スプリットが起伏に合わせて変わります。</translation>
    </message>
</context>
<context>
    <name>RaceDialog</name>
    <message>
        <source>Edit a race</source>
        <translation>レースを編集</translation>
    </message>
    <message>
        <source>Plan for a race</source>
        <translation>レースのプランを作る</translation>
    </message>
    <message>
        <source>Race day</source>
        <translation>レース日</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>距離（%1）</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>That is all it takes: the plan starts from your log. The rest is optional.</source>
        <translation>必要なのはこれだけです。プランは記録をもとに作ります。以下は任意です。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Goal time</source>
        <translation>目標タイム</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>The plan leads to your next main race. A tune-up gets a few easy days, and a training race one.</source>
        <translation>プランは次の本命レースに向けて組まれます。調整レースには数日、練習レースには1日の軽い日が入ります。</translation>
    </message>
    <message>
        <source>Another distance</source>
        <translation>その他の距離</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>予測：%1</translation>
    </message>
    <message>
        <source>h:mm:ss</source>
        <translation>時:分:秒</translation>
    </message>
    <message>
        <source>Write the goal as 45:00 or 1:45:00, or leave it empty.</source>
        <translation>目標は45:00や1:45:00の形で入力するか、空欄にしてください。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>RaceTab</name>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Time for this race&apos;s distance</source>
        <translation>今回の距離に換算したタイム</translation>
    </message>
    <message>
        <source>What came before</source>
        <translation>直前の状態</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>当時</translation>
    </message>
    <message>
        <source>This morning</source>
        <translation>今朝</translation>
    </message>
    <message>
        <source>Your best at this distance</source>
        <translation>この距離のベスト</translation>
    </message>
    <message>
        <source>See it day by day in your plan</source>
        <translation>プランで日ごとに見る</translation>
    </message>
    <message>
        <source>Add a race…</source>
        <translation>レースを追加…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>No race ahead</source>
        <translation>予定のレースはありません</translation>
    </message>
    <message>
        <source>Add your next race to see the form that you will bring to it, and what came before your best efforts.</source>
        <translation>次のレースを追加すると、当日の調子の見通しと、ベストを出したときの直前の状態がわかります。</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>mile</source>
        <translation>1マイル</translation>
    </message>
    <message>
        <source>5K</source>
        <translation>5 km</translation>
    </message>
    <message>
        <source>10K</source>
        <translation>10 km</translation>
    </message>
    <message>
        <source>15K</source>
        <translation>15km</translation>
    </message>
    <message>
        <source>half marathon</source>
        <translation>ハーフマラソン</translation>
    </message>
    <message>
        <source>marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>%1 for the %2.</source>
        <translation>%2を%1で走りました。</translation>
    </message>
    <message>
        <source>%1, level with your best %2.</source>
        <translation>%1、%2の自己ベストタイです。</translation>
    </message>
    <message>
        <source>%1, your best %2 by %3.</source>
        <translation>%1、%2の自己ベストを%3更新しました。</translation>
    </message>
    <message>
        <source>%1 for the %2, %3 outside your best.</source>
        <translation>%2は%1で、自己ベストまで%3でした。</translation>
    </message>
    <message>
        <source>Halves of %1 and %2: the pace broke after %3.</source>
        <translation>前半%1、後半%2。%3を過ぎてペースが落ちました。</translation>
    </message>
    <message>
        <source>Halves of %1 and %2.</source>
        <translation>前半%1、後半%2でした。</translation>
    </message>
    <message>
        <source>Halves of %1 and %2: evenly run.</source>
        <translation>前半%1、後半%2のイーブンペースでした。</translation>
    </message>
    <message>
        <source>Halves of %1 and %2: you finished the stronger.</source>
        <translation>前半%1、後半%2と、後半に上げられました。</translation>
    </message>
    <message>
        <source>You ran %1 up to %2, and %3 from there.</source>
        <translation>%2までは%1、そこからは%3でした。</translation>
    </message>
    <message>
        <source>Your best before it was %1, on %2.</source>
        <translation>それまでのベストは%2の%1です。</translation>
    </message>
    <message>
        <source>Your best before it was %1, within a run on %2.</source>
        <translation>それまでのベストは、%2のランの中で出した%1です。</translation>
    </message>
    <message>
        <source>Against a flat course, the hills cost about %1.</source>
        <translation>平坦なコースと比べて、坂で約%1かかっています。</translation>
    </message>
    <message>
        <source>The temperature read %1, against %2 for your best before it.</source>
        <translation>気温の記録は%1で、それまでのベストの日は%2でした。</translation>
    </message>
    <message>
        <source>The temperature read %1, which is warm for a race.</source>
        <translation>気温の記録は%1で、レースには暑めでした。</translation>
    </message>
    <message>
        <source>In the eight weeks before, you ran %1 a week with a longest run of %2; before your earlier best, %3 and %4.</source>
        <translation>直前の8週間は週%1、最長%2を走りました。前回のベストの前は週%3、最長%4でした。</translation>
    </message>
    <message>
        <source>In the eight weeks before, you ran %1 a week with a longest run of %2.</source>
        <translation>直前の8週間は週%1、最長%2を走りました。</translation>
    </message>
    <message>
        <source>%1 for %2.</source>
        <translation>%2を%1で走りました。</translation>
    </message>
    <message>
        <source>5 miles</source>
        <translation>5マイル</translation>
    </message>
    <message>
        <source>10 miles</source>
        <translation>10マイル</translation>
    </message>
    <message>
        <source>The prediction on its eve was %1.</source>
        <translation>前日の予測は%1でした。</translation>
    </message>
    <message>
        <source>You met your goal of %1 to the second.</source>
        <translation>目標の%1をぴったり達成しました。</translation>
    </message>
    <message>
        <source>You beat your goal of %1 by %2.</source>
        <translation>目標の%1を%2上回りました。</translation>
    </message>
    <message>
        <source>Your goal of %1 was %2 away.</source>
        <translation>目標の%1まで、あと%2でした。</translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message>
        <source>Add a race…</source>
        <translation>レースを追加…</translation>
    </message>
    <message>
        <source>The plan leads to your next main race, and fits the others in on the way.</source>
        <translation>プランは次の本命レースに向けて組まれ、ほかのレースはその途中に組み込まれます。</translation>
    </message>
    <message>
        <source>You ran</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>What you could run today. Likely range: %1.</source>
        <translation>今日走った場合の予測です。予想範囲：%1。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>あと</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>No race yet</source>
        <translation>レースはまだありません</translation>
    </message>
    <message>
        <source>Give a date and a distance, and the plan leads there from what you run now.</source>
        <translation>日付と距離を入力すると、今の走行量からレースまでのプランを作ります。</translation>
    </message>
    <message>
        <source>Read the debrief</source>
        <translation>振り返りを読む</translation>
    </message>
</context>
<context>
    <name>RangePicker</name>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%nか月</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s)</source>
        <translation>
            <numerusform>%n週間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>Updating workouts</source>
        <translation>ワークアウトを更新中</translation>
    </message>
    <message>
        <source>Updating your workouts was cancelled.</source>
        <translation>ワークアウトの更新をキャンセルしました。</translation>
    </message>
    <message>
        <source>A newer version of Debrief has used this database. Update Debrief.</source>
        <translation>このデータベースは新しいバージョンのDebriefで使われています。Debriefを更新してください。</translation>
    </message>
</context>
<context>
    <name>RecordsTab</name>
    <message>
        <source>Records</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>New</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>%1: each best in its time</source>
        <translation>%1：更新の履歴</translation>
    </message>
    <message>
        <source>Workout</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>更新幅</translation>
    </message>
    <message>
        <source>Open the workout</source>
        <translation>ワークアウトを開く</translation>
    </message>
    <message>
        <source>The record&apos;s history</source>
        <translation>自己ベストの履歴</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>自己ベストはまだありません</translation>
    </message>
    <message>
        <source>Record an outdoor run, a ride or a swim.</source>
        <translation>屋外のラン、ライド、またはスイムを記録してください。</translation>
    </message>
    <message>
        <source>Each is a time really run outdoors, stops included, that fits the rest of your running.</source>
        <translation>どれも屋外で実際に走ったタイム（停止時間を含む）で、ほかの記録と矛盾しないものです。</translation>
    </message>
</context>
<context>
    <name>RepairWords</name>
    <message>
        <source>%1 at a vehicle&apos;s speed (%2) was left out.</source>
        <translation>乗り物の速さで移動した%1（%2）は除きました。</translation>
    </message>
    <message numerus="yes">
        <source>%n jump(s) of the GPS did not count.</source>
        <translation>
            <numerusform>GPSの飛び%n回は数えていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 without a signal was bridged in a straight line.</source>
        <translation>信号が途切れた%1は直線でつなぎました。</translation>
    </message>
    <message>
        <source>%1 of GPS drift while you stood was left out.</source>
        <translation>立ち止まっている間のGPSのずれ%1は除きました。</translation>
    </message>
    <message>
        <source>%1 was in the file twice, and counts once.</source>
        <translation>%1がファイルに重複していたため、1回分として数えました。</translation>
    </message>
    <message>
        <source>The device set its clock on the way, and the later time was trusted.</source>
        <translation>途中でデバイスの時計が合わせられたため、後の時刻を採用しました。</translation>
    </message>
    <message>
        <source>The sport was told from the speed.</source>
        <translation>種目は速さから判断しました。</translation>
    </message>
    <message>
        <source>A motor helped, so its speed and power set no record or threshold.</source>
        <translation>モーターの補助があるため、速さとパワーは記録や閾値に使いません。</translation>
    </message>
    <message>
        <source>This is far faster than you run, so it was taken for a ride and its pace counts for nothing. If you did run it, set its kind under Note and corrections.</source>
        <translation>普段のランよりはるかに速いためライドとみなし、ペースは使っていません。実際に走った場合は、「メモと修正」で種類を設定してください。</translation>
    </message>
    <message>
        <source>%1 of standing and walking is left out of the pace.</source>
        <translation>立ち止まったり歩いたりした%1は、ペースに含めていません。</translation>
    </message>
    <message>
        <source>Its fastest stretch does not fit your other running, so it sets no record.</source>
        <translation>最も速い区間がほかのランと合わないため、記録には数えません。</translation>
    </message>
</context>
<context>
    <name>RepeatWords</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 × %2 uphill in %3</source>
        <translation>上り%2×%1本を%3</translation>
    </message>
    <message>
        <source>%1 × %2 in %3</source>
        <translation>%2×%1本を%3</translation>
    </message>
    <message>
        <source>%1 × %2 uphill at %3</source>
        <translation>上り%2×%1本を%3</translation>
    </message>
    <message>
        <source>%1 × %2 at %3</source>
        <translation>%2×%1本を%3</translation>
    </message>
    <message>
        <source>%1 efforts of %2 to %3, at %4</source>
        <translation>%2～%3の疾走%1本を%4</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1です。</translation>
    </message>
    <message>
        <source>%1, the last as strong as the first.</source>
        <translation>%1。最後の1本も最初と同じ出力でした。</translation>
    </message>
    <message>
        <source>%1, the last as quick as the first.</source>
        <translation>%1。最後の1本も最初と同じ速さでした。</translation>
    </message>
    <message>
        <source>They were even: all within %1 of each other.</source>
        <translation>差は%1以内で、よくそろっていました。</translation>
    </message>
    <message>
        <source>Recoveries were about %1.</source>
        <translation>つなぎは約%1でした。</translation>
    </message>
    <message numerus="yes">
        <source>You did %n more effort(s) beside the set.</source>
        <translation>
            <numerusform>このセットのほかに%n本走りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 uphill</source>
        <translation>上り%2×%1本</translation>
    </message>
    <message>
        <source>%1 × %2 fast</source>
        <translation>%2のダッシュ×%1本</translation>
    </message>
    <message>
        <source>%1 sprints of %2 to %3</source>
        <translation>%2～%3のダッシュ%1本</translation>
    </message>
    <message>
        <source>They were uneven: the quickest and the slowest were %1 apart.</source>
        <translation>ばらつきがあり、最も速い1本と遅い1本の差は%1でした。</translation>
    </message>
    <message>
        <source>%1, the last one %2 stronger than the first.</source>
        <translation>%1。最後の1本は最初より%2高い出力でした。</translation>
    </message>
    <message>
        <source>%1, the last one %2 weaker than the first.</source>
        <translation>%1。最後の1本は最初より%2低い出力でした。</translation>
    </message>
    <message>
        <source>%1, the last one %2 quicker than the first.</source>
        <translation>%1。最後の1本は最初より%2速く走れました。</translation>
    </message>
    <message>
        <source>%1, the last one %2 slower than the first.</source>
        <translation>%1。最後の1本は最初より%2遅くなりました。</translation>
    </message>
</context>
<context>
    <name>ResultFigures</name>
    <message>
        <source>zone %1</source>
        <translation>ゾーン%1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>SameRouteTab</name>
    <message>
        <source>Compare in charts</source>
        <translation>グラフで比較</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Earlier workouts over the same ground in the same direction, within 5% of the distance. They are ranked by speed over timer time.</source>
        <translation>同じ道を同じ向きにたどり、距離の差が5%以内の過去のワークアウトです。順位はタイマー時間での速さによります。</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>コースの記録がありません</translation>
    </message>
    <message>
        <source>Record with GPS and import the watch&apos;s own file, and your earlier times on the same route appear here.</source>
        <translation>GPSで記録してウォッチの元ファイルをインポートすると、同じコースの過去のタイムがここに表示されます。</translation>
    </message>
    <message>
        <source>Your first time on this route</source>
        <translation>このコースは初めてです</translation>
    </message>
    <message>
        <source>Take it again in the same direction, and the two are compared here.</source>
        <translation>同じ向きでもう一度記録すると、ここで比較できます。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Longer is faster, and the fastest is darkest.</source>
        <translation>長いほど速く、最速は濃い色です。</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Earlier workouts on this route</source>
        <translation>このコースの過去のワークアウト</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>The file of keys, %1, cannot be used: %2</source>
        <translation>キーの保存ファイル%1を使えません：%2</translation>
    </message>
    <message>
        <source>The key comes from an environment variable.</source>
        <translation>キーは環境変数から取得しています。</translation>
    </message>
    <message>
        <source>The key is kept in the system keyring.</source>
        <translation>キーはシステムのキーリングに保管されます。</translation>
    </message>
    <message>
        <source>With no system keyring at hand, the key is kept in %1, which only you can read.</source>
        <translation>システムのキーリングを使えないため、キーはあなただけが読み取れる%1に保管されます。</translation>
    </message>
    <message>
        <source>The system keyring does not give the key. Unlock it and try again. If it is not locked, disconnect or remove the key in Settings, and enter it again.</source>
        <translation>システムのキーリングからキーを取り出せません。ロックを解除して、もう一度お試しください。ロックされていない場合は、設定で接続を解除するかキーを削除してから、入力し直してください。</translation>
    </message>
    <message>
        <source>The system keyring cannot be opened, so the key is still in it. Unlock it and try again. If the keyring is gone for good, delete %1.</source>
        <translation>システムのキーリングを開けないため、キーはまだ残っています。ロックを解除して、もう一度お試しください。キーリング自体がもうない場合は、%1 を削除してください。</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Kind of the selected workouts</source>
        <translation>選択したワークアウトの種類</translation>
    </message>
    <message>
        <source>Shoes of the selected workouts</source>
        <translation>選択したワークアウトのシューズ</translation>
    </message>
    <message>
        <source>Set kind</source>
        <translation>種類を設定</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Set shoes</source>
        <translation>シューズを設定</translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) selected</source>
        <translation>
            <numerusform>%n 件を選択中</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>SessionCard</name>
    <message>
        <source>Send to watch</source>
        <translation>ウォッチに送る</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copies this day to a Garmin that is plugged in by USB.</source>
        <translation>この日のメニューをUSBで接続したGarminにコピーします。</translation>
    </message>
    <message>
        <source>Saves the workout as a FIT file, which you can copy to a watch yourself.</source>
        <translation>ワークアウトをFITファイルとして保存します。自分でウォッチにコピーできます。</translation>
    </message>
    <message>
        <source>Rest is when training takes effect.</source>
        <translation>トレーニングの効果は休んでいる間に現れます。</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>あわせて：%1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>This pace follows your predicted time. The splits follow your goal of %1.</source>
        <translation>このペースは予測タイムに基づきます。スプリットは目標の%1に基づきます。</translation>
    </message>
    <message>
        <source>Splits for race day</source>
        <translation>レース当日のスプリット</translation>
    </message>
</context>
<context>
    <name>SessionWriter</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Easy run with strides</source>
        <translation>イージーランと流し</translation>
    </message>
    <message>
        <source>Long run with a fast finish</source>
        <translation>ロング走（終盤ペースアップ）</translation>
    </message>
    <message>
        <source>Long run with marathon pace</source>
        <translation>ロング走（マラソンペース入り）</translation>
    </message>
    <message>
        <source>Cruise intervals</source>
        <translation>クルーズインターバル</translation>
    </message>
    <message>
        <source>Marathon pace</source>
        <translation>マラソンペース走</translation>
    </message>
    <message>
        <source>Half marathon pace</source>
        <translation>ハーフマラソンペース走</translation>
    </message>
    <message>
        <source>10K pace repeats</source>
        <translation>10kmペースのインターバル</translation>
    </message>
    <message>
        <source>Fartlek</source>
        <translation>ファルトレク</translation>
    </message>
    <message>
        <source>Hill repeats</source>
        <translation>坂道インターバル</translation>
    </message>
    <message>
        <source>Short repeats</source>
        <translation>ショートインターバル</translation>
    </message>
    <message>
        <source>Long repeats</source>
        <translation>ロングインターバル</translation>
    </message>
    <message>
        <source>Race pace rehearsal</source>
        <translation>レースペースの確認</translation>
    </message>
    <message>
        <source>Keeps your legs quick without tiring them.</source>
        <translation>疲れをためずに脚の切れを保ちます。</translation>
    </message>
    <message>
        <source>Teaches you to hold race pace on tired legs.</source>
        <translation>疲れた脚でレースペースを保つ力をつけます。</translation>
    </message>
    <message>
        <source>A rehearsal of the race: its pace, its shoes and its fuel.</source>
        <translation>ペース、シューズ、補給まで含めたレースの予行です。</translation>
    </message>
    <message>
        <source>Makes this race pace familiar, and cheaper to hold.</source>
        <translation>このレースペースに慣れ、楽に保てるようにします。</translation>
    </message>
    <message>
        <source>A gentle dose of speed, with no need for a track.</source>
        <translation>トラックなしでできる、軽めのスピード刺激です。</translation>
    </message>
    <message>
        <source>Builds strength and a springy stride, with little pounding.</source>
        <translation>着地の衝撃を抑えながら、筋力とバネを養います。</translation>
    </message>
    <message>
        <source>Improves your speed, and how relaxed you are at it.</source>
        <translation>スピードと、そのときの余裕を高めます。</translation>
    </message>
    <message>
        <source>Reminds your legs of race pace, and leaves them fresh.</source>
        <translation>疲れを残さず、脚にレースペースを思い出させます。</translation>
    </message>
    <message>
        <source>Keeps you moving while you recover.</source>
        <translation>回復しながら体を動かします。</translation>
    </message>
    <message>
        <source>Builds your aerobic base at little cost.</source>
        <translation>少ない負担で有酸素の土台をつくります。</translation>
    </message>
    <message>
        <source>Builds the endurance to keep going late on.</source>
        <translation>終盤まで粘れる持久力をつけます。</translation>
    </message>
    <message>
        <source>Raises the effort that you can hold for a long time.</source>
        <translation>長く保てる強度を引き上げます。</translation>
    </message>
    <message>
        <source>Raises your aerobic ceiling.</source>
        <translation>有酸素能力の上限を引き上げます。</translation>
    </message>
    <message>
        <source>Shows what your training has built.</source>
        <translation>練習で積み上げたものを確かめます。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%2×%1本</translation>
    </message>
    <message>
        <source>%1, about %2</source>
        <translation>%1、約%2</translation>
    </message>
    <message>
        <source>Warm up for %1</source>
        <translation>ウォームアップ%1</translation>
    </message>
    <message>
        <source>Cool down for %1</source>
        <translation>クールダウン%1</translation>
    </message>
    <message>
        <source>%1 at an effort at which you could talk</source>
        <translation>会話できる強度で%1</translation>
    </message>
    <message>
        <source>%1 hard, but in control</source>
        <translation>きつめに、ただし余裕を残して%1</translation>
    </message>
    <message>
        <source>%1 easy, at %2</source>
        <translation>%2で楽に%1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2で%1</translation>
    </message>
    <message>
        <source>%1 quick and relaxed, with %2 of jogging after each</source>
        <translation>力まず速く%1、間は%2のジョグ</translation>
    </message>
    <message>
        <source>%1 hard uphill, with %2 to jog back down</source>
        <translation>上りを強めに%1、%2かけてジョグで下る</translation>
    </message>
    <message>
        <source>%1 hard but in control, with %2 to recover after each</source>
        <translation>余裕を残してきつめに%1、間は%2の休息</translation>
    </message>
    <message>
        <source>%1 at %2, with %3 of jogging after each</source>
        <translation>%2で%1、間は%3のジョグ</translation>
    </message>
    <message>
        <source>%1 at %2, with %3 to recover after each</source>
        <translation>%2で%1、間は%3の休息</translation>
    </message>
</context>
<context>
    <name>SetbackWords</name>
    <message>
        <source>Illness</source>
        <translation>体調不良</translation>
    </message>
    <message>
        <source>Pain</source>
        <translation>痛み</translation>
    </message>
    <message>
        <source>Pain: %1</source>
        <translation>痛み：%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>At worst %1 out of 10. It had eased by %2.</source>
        <translation>最も強いときで10段階の%1。%2には和らいでいました。</translation>
    </message>
    <message>
        <source>At worst %1 out of 10.</source>
        <translation>最も強いときで10段階の%1でした。</translation>
    </message>
    <message>
        <source>At worst %1 out of 10, and %2 when you last said.</source>
        <translation>最も強いときで10段階の%1、最後の記録では%2でした。</translation>
    </message>
    <message>
        <source>You did not run in the seven days before.</source>
        <translation>直前の7日間は走っていません。</translation>
    </message>
    <message>
        <source>You ran %1 in the seven days before, against %2 a week in the four weeks before those.</source>
        <translation>直前の7日間の走行距離は%1で、その前の4週間は週平均%2でした。</translation>
    </message>
    <message>
        <source>You ran %1 in the seven days before.</source>
        <translation>直前の7日間の走行距離は%1でした。</translation>
    </message>
    <message>
        <source>Runs: %1, of which %2 hard; the longest was %3.</source>
        <translation>ランは%1回（うちハード%2回）、最長は%3でした。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>That is not a valid date.</source>
        <translation>日付が正しくありません。</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3.</source>
        <translation>%1は%2～%3の範囲で指定してください。</translation>
    </message>
    <message>
        <source>A training week holds runs, rides and swims. Save a race on its own.</source>
        <translation>週間プランに入れられるのは、ラン、バイク、スイムです。レースは別に登録してください。</translation>
    </message>
    <message>
        <source>The longest workout must be between %1 and %2 minutes.</source>
        <translation>ワークアウト時間の上限は%1～%2分の範囲で指定してください。</translation>
    </message>
    <message>
        <source>A race must be between %1 and %2.</source>
        <translation>レースの距離は%1～%2の範囲で指定してください。</translation>
    </message>
    <message>
        <source>Threshold heart rate (%1) must be below maximum heart rate (%2).</source>
        <translation>閾値心拍数（%1）は、最大心拍数（%2）より低くしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used here. Give one of: %2.</source>
        <translation>「%1」はここでは使えません。次のいずれかを指定してください：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>Give the server&apos;s address without a password or a query; the API key is kept apart from it.</source>
        <translation>サーバーのアドレスには、パスワードやクエリを含めないでください。APIキーは別に保管します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pace. Give minutes and seconds, as in 4:30, or seconds.</source>
        <translation>「%1」はペースではありません。4:30のような分と秒、または秒数で指定してください。</translation>
    </message>
    <message>
        <source>%1 can hold up to %L2 characters.</source>
        <translation>%1に入力できるのは %L2 文字までです。</translation>
    </message>
    <message>
        <source>Resting heart rate (%1) must be below threshold heart rate (%2).</source>
        <translation>安静時心拍数（%1）は閾値心拍数（%2）より低くしてください。</translation>
    </message>
    <message>
        <source>A pair needs a name of its own, of at most %1 characters.</source>
        <translation>シューズには、ほかと重ならない%1文字以内の名前が必要です。</translation>
    </message>
    <message>
        <source>A pair&apos;s limit must be between %1 and %2.</source>
        <translation>交換の目安は%1から%2の間で指定してください。</translation>
    </message>
    <message>
        <source>A pair&apos;s earlier distance must be between 0 and %1.</source>
        <translation>ログ以外の走行距離は0から%1の間で指定してください。</translation>
    </message>
    <message>
        <source>That session cannot be moved.</source>
        <translation>その練習は移せません。</translation>
    </message>
    <message>
        <source>How you feel must be between 1 and 5, where 5 is the best.</source>
        <translation>体調は1〜5で指定してください。5が最も良い状態です。</translation>
    </message>
    <message>
        <source>Pain must be between 0 and 10.</source>
        <translation>痛みは0〜10で指定してください。</translation>
    </message>
    <message>
        <source>Say where it hurts in at most %1 characters.</source>
        <translation>痛む場所は%1文字以内で入力してください。</translation>
    </message>
    <message>
        <source>A race&apos;s name can have at most %1 characters.</source>
        <translation>レース名は%1文字以内にしてください。</translation>
    </message>
    <message>
        <source>%1 is no time for %2. Write the goal as hours, minutes and seconds, such as 1:45:00.</source>
        <translation>%1は%2のタイムとしてはありえません。目標は1:45:00のように時・分・秒で入力してください。</translation>
    </message>
</context>
<context>
    <name>SettingsSection</name>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>削除しました：%1</translation>
    </message>
</context>
<context>
    <name>SharingSection</name>
    <message>
        <source>Sharing with AI</source>
        <translation>AIとの共有</translation>
    </message>
    <message>
        <source>What your model, Copy context and MCP clients can see. Positions and workout names are never sent; a workout&apos;s note is, if a model looks that workout up.</source>
        <translation>モデル、「コンテキストをコピー」、MCPクライアントに渡る情報です。位置情報とワークアウト名は送信しません。メモは、モデルがそのワークアウトを参照したときに送信されます。</translation>
    </message>
    <message>
        <source>What is sent</source>
        <translation>送信される内容</translation>
    </message>
    <message>
        <source>The exact text: for your newest workout&apos;s cards, and before each question.</source>
        <translation>最新のワークアウトのカード用と、各質問の前に送る実際のテキストです。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCPサーバー</translation>
    </message>
    <message>
        <source>Lets an assistant such as Claude Desktop read your training, and change nothing. Paste this into its MCP settings.</source>
        <translation>Claude Desktopなどのアシスタントが、トレーニングを読み取れるようになります（変更はできません）。これをアシスタントのMCP設定に貼り付けてください。</translation>
    </message>
    <message>
        <source>MCP configuration</source>
        <translation>MCP設定</translation>
    </message>
    <message>
        <source>Copied the MCP configuration.</source>
        <translation>MCP設定をコピーしました。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>質問</translation>
    </message>
</context>
<context>
    <name>ShoeActions</name>
    <message>
        <source>Removed: %1</source>
        <translation>削除しました：%1</translation>
    </message>
    <message>
        <source>Retired: %1</source>
        <translation>引退させました：%1</translation>
    </message>
    <message>
        <source>Back in use: %1</source>
        <translation>使用中に戻しました：%1</translation>
    </message>
</context>
<context>
    <name>ShoeDialog</name>
    <message>
        <source>Default from</source>
        <translation>この日から既定にする</translation>
    </message>
    <message>
        <source>Edit a pair</source>
        <translation>シューズを編集</translation>
    </message>
    <message>
        <source>Add a pair</source>
        <translation>シューズを追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Distance outside this log (%1)</source>
        <translation>ログ以外の走行距離（%1）</translation>
    </message>
    <message>
        <source>Remind me at (%1)</source>
        <translation>交換の目安（%1）</translation>
    </message>
    <message>
        <source>Every run from that day on gets this pair, unless you give it another.</source>
        <translation>この日以降のランは、別のシューズを指定しない限りこのシューズになります。</translation>
    </message>
    <message>
        <source>There is already a pair &quot;%1&quot;.</source>
        <translation>「%1」というシューズはすでにあります。</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>保存しました：%1</translation>
    </message>
    <message>
        <source>Distance outside this log</source>
        <translation>ログ以外の走行距離</translation>
    </message>
    <message>
        <source>Distance for the reminder</source>
        <translation>交換の目安の距離</translation>
    </message>
</context>
<context>
    <name>ShoeReminder</name>
    <message>
        <source>Retire them</source>
        <translation>引退させる</translation>
    </message>
    <message>
        <source>Reminder put off: %1</source>
        <translation>お知らせを延期しました：%1</translation>
    </message>
    <message>
        <source>Remind me at %1</source>
        <translation>%1で再通知</translation>
    </message>
</context>
<context>
    <name>Shoes</name>
    <message>
        <source>There is no pair &quot;%1&quot;.</source>
        <translation>「%1」というシューズはありません。</translation>
    </message>
    <message>
        <source>A default pair starts tomorrow at the latest.</source>
        <translation>既定にする日は、明日までの日付にしてください。</translation>
    </message>
    <message>
        <source>There is already a pair &quot;%1&quot;.</source>
        <translation>「%1」というシューズはすでにあります。</translation>
    </message>
    <message>
        <source>Some workouts name this pair. Retire it, or give them another pair first.</source>
        <translation>このシューズを指定したワークアウトがあります。引退させるか、先に別のシューズに変えてください。</translation>
    </message>
</context>
<context>
    <name>ShoesTab</name>
    <message>
        <source>Add a pair…</source>
        <translation>シューズを追加…</translation>
    </message>
    <message>
        <source>Last worn %1</source>
        <translation>最終使用：%1</translation>
    </message>
    <message>
        <source>Not worn yet</source>
        <translation>まだ使っていません</translation>
    </message>
    <message>
        <source>The distance of all workouts in this pair, and what you typed for outside this log.</source>
        <translation>このシューズでの全ワークアウトの距離と、入力したログ以外の距離の合計です。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Use again</source>
        <translation>使用中に戻す</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>引退</translation>
    </message>
    <message>
        <source>No shoes yet</source>
        <translation>シューズはまだありません</translation>
    </message>
    <message>
        <source>Add the pair that you run in. Debrief counts its distance, and reminds you when it may be worn out.</source>
        <translation>いつものシューズを追加しましょう。走行距離を数え、替えどきをお知らせします。</translation>
    </message>
    <message>
        <source>Runs get the default pair. Give a workout another under Note and corrections, or select several in the list on the Coach page.</source>
        <translation>ランには既定のシューズが使われます。変えるには、ワークアウトの「メモと修正」タブを使うか、コーチページの一覧で複数を選びます。</translation>
    </message>
</context>
<context>
    <name>SleepTable</name>
    <message>
        <source>Row %1: “%3” under “%2” is not a time such as 7h 30min, and counts as missing.</source>
        <translation>%1行目：「%2」列の「%3」は 7h 30min のような時間ではないため、欠損として扱います。</translation>
    </message>
</context>
<context>
    <name>SplitWords</name>
    <message>
        <source>%1 in %2, at %3</source>
        <translation>%1を%2で（%3）</translation>
    </message>
    <message>
        <source>That is your goal. There is no prediction to hold it against.</source>
        <translation>これは目標タイムです。比べられる予測はありません。</translation>
    </message>
    <message>
        <source>That is your predicted time, likely between %1 and %2.</source>
        <translation>これは予測タイムで、おそらく%1から%2の間です。</translation>
    </message>
    <message>
        <source>That goal is beyond what your running shows so far: the prediction is %1, and %2 on a very good day. Starting at this pace risks a slow finish.</source>
        <translation>この目標は、これまでの走りから見込める範囲を超えています。予測は%1、絶好調なら%2です。このペースで入ると終盤に失速するおそれがあります。</translation>
    </message>
    <message>
        <source>That is your goal. The prediction is %1, and %2 on a very good day.</source>
        <translation>これは目標タイムです。予測は%1、絶好調なら%2です。</translation>
    </message>
    <message>
        <source>An even effort passes halfway in %1.</source>
        <translation>一定の強度で走ると、中間点の通過は%1です。</translation>
    </message>
    <message>
        <source>The file holds one loop, taken as %1 laps.</source>
        <translation>ファイルは1周分なので、%1周として扱います。</translation>
    </message>
    <message>
        <source>With %1 up and %2 down, the course is about as fast as a flat one.</source>
        <translation>上り%1、下り%2で、平坦なコースとほぼ同じ速さです。</translation>
    </message>
    <message>
        <source>With %1 up and %2 down, the course is about %3 slower than a flat one.</source>
        <translation>上り%1、下り%2で、平坦なコースより約%3遅くなります。</translation>
    </message>
    <message>
        <source>With %1 up and %2 down, the course is about %3 faster than a flat one.</source>
        <translation>上り%1、下り%2で、平坦なコースより約%3速くなります。</translation>
    </message>
    <message>
        <source>The hardest stretch ends at %1: let the pace drop to %2 there.</source>
        <translation>いちばんきついのは%1地点までの区間です。そこでは%2まで落として構いません。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>高低差</translation>
    </message>
</context>
<context>
    <name>Splits</name>
    <message>
        <source>That is no time for this distance. Write the goal as hours, minutes and seconds, such as 1:45:00.</source>
        <translation>この距離のタイムとは考えられません。目標は1:45:00のように時・分・秒で入力してください。</translation>
    </message>
    <message>
        <source>There is too little recent running to predict a time, so give a goal.</source>
        <translation>最近のランが少なくタイムを予測できないため、目標を入力してください。</translation>
    </message>
    <message>
        <source>Times are predicted only from 1500 m to the marathon, so give a goal.</source>
        <translation>予測できるのは1500 mからマラソンまでです。目標を入力してください。</translation>
    </message>
    <message>
        <source>The course is %1 long, which does not fit a race of %2.</source>
        <translation>コースの長さは%1で、%2のレースには合いません。</translation>
    </message>
    <message>
        <source>Splits are for races from %1 to %2.</source>
        <translation>スプリットを出せるのは%1から%2までのレースです。</translation>
    </message>
</context>
<context>
    <name>StagesChart</name>
    <message>
        <source>Sleep stages</source>
        <translation>睡眠ステージ</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>深い</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅い</translation>
    </message>
    <message>
        <source>REM</source>
        <translation>レム</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>覚醒</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1、%2～%3</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s)</source>
        <translation>
            <numerusform>ワークアウト%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message>
        <source>Form (TSB) is %1: you are fresh.</source>
        <translation>調子（TSB）は%1。フレッシュな状態です。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: only slightly fatigued, and close to fresh.</source>
        <translation>調子（TSB）は%1。疲労はごく軽く、ほぼフレッシュです。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: slightly fatigued.</source>
        <translation>調子（TSB）は%1。軽い疲労があります。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: slightly fatigued, as steady training leaves you.</source>
        <translation>調子（TSB）は%1。着実にトレーニングしているときの、軽い疲労です。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: moderate fatigue.</source>
        <translation>調子（TSB）は%1。中程度の疲労があります。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: moderate fatigue, which is normal in a solid week.</source>
        <translation>調子（TSB）は%1。中程度の疲労ですが、しっかり取り組んだ週なら普通です。</translation>
    </message>
    <message>
        <source>Form (TSB) is %1: high fatigue.</source>
        <translation>調子（TSB）は%1。強い疲労があります。</translation>
    </message>
    <message>
        <source>→ Stable: it was %1 a week before.</source>
        <translation>→ 安定しています。1週間前は%1でした。</translation>
    </message>
    <message>
        <source>↗ Up from %1 a week before.</source>
        <translation>↗ 1週間前の%1から上がっています。</translation>
    </message>
    <message>
        <source>↘ Down from %1 a week before.</source>
        <translation>↘ 1週間前の%1から下がっています。</translation>
    </message>
    <message numerus="yes">
        <source>Debrief is still learning your training. Fitness and form appear in %n day(s).</source>
        <translation>
            <numerusform>Debriefはトレーニングの傾向をつかんでいるところです。フィットネスと調子は、あと%n日で表示されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) in seven days; your usual is %1.</source>
        <translation>
            <numerusform>7日間のワークアウトは%n回です。いつもは%1回です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) in seven days, of %1 planned. There is nothing to make up.</source>
        <translation>
            <numerusform>7日間のワークアウトは、予定%1回に対して%n回です。埋め合わせは必要ありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) in seven days, of %1 planned.</source>
        <translation>
            <numerusform>7日間のワークアウトは、予定%1回に対して%n回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>At your ceiling of %1: keeping it there is enough.</source>
        <translation>上限の%1に達しています。これを保てば十分です。</translation>
    </message>
    <message>
        <source>Building: one easy workout this week can be a little longer.</source>
        <translation>積み上げの時期です。今週はイージーを1回、少し長くしてもよいでしょう。</translation>
    </message>
    <message>
        <source>Building: your next long run can be a little longer.</source>
        <translation>積み上げの時期です。次のロングランは、少し長くしてもよいでしょう。</translation>
    </message>
    <message>
        <source>Building: your next long workout can be a little longer.</source>
        <translation>積み上げの時期です。次のロングは、少し長くしてもよいでしょう。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No step up until there are four weeks of training to build on.</source>
        <translation>土台となる4週間分のトレーニングがそろうまで、今の量を維持します。</translation>
    </message>
    <message>
        <source>No step up in training until you have been well for a week.</source>
        <translation>体調が戻って1週間たつまで、練習量は増やしません。</translation>
    </message>
    <message>
        <source>No step up in training until you have recovered from the race.</source>
        <translation>レースから回復するまで、練習量は増やしません。</translation>
    </message>
    <message>
        <source>No step up in training before your race: the building is done.</source>
        <translation>レースが終わるまで、練習量は増やしません。積み上げはもう済んでいます。</translation>
    </message>
    <message>
        <source>No step up in training while a warning is up.</source>
        <translation>注意サインが出ている間は、練習量を増やしません。</translation>
    </message>
    <message>
        <source>No step up in training until form is back above %1.</source>
        <translation>調子が%1を上回るまで、今の量を維持します。</translation>
    </message>
    <message>
        <source>No step up in training until you have a few regular weeks behind you.</source>
        <translation>規則的な週が何週か続くまで、練習量は増やしません。</translation>
    </message>
    <message>
        <source>No step up in training until the pain has gone.</source>
        <translation>痛みがなくなるまで、練習量は増やしません。</translation>
    </message>
    <message>
        <source>No need to step up: this much training is enough for your aim.</source>
        <translation>増やす必要はありません。目標にはこの練習量で十分です。</translation>
    </message>
    <message>
        <source>No step up in training until this lighter week is over.</source>
        <translation>軽めの週が終わるまで、練習量は増やしません。</translation>
    </message>
    <message>
        <source>You have already stepped up this week, so the next step can wait.</source>
        <translation>今週はもうステップアップしたので、次は来週以降にしましょう。</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>%1 cannot be written. Check its folder, and that the disk has room.</source>
        <translation>%1に書き込めません。フォルダーとディスクの空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The database %1 cannot be created. Check that its folder can be written.</source>
        <translation>データベース%1を作成できません。フォルダーに書き込めるか確認してください。</translation>
    </message>
    <message>
        <source>%1 is another program&apos;s database, and was left as it is.</source>
        <translation>%1はほかのプログラムのデータベースのため、変更していません。</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Debrief, and was left as it is. Update Debrief to open it.</source>
        <translation>%1は新しいバージョンのDebriefで作成されているため、変更していません。開くにはDebriefを更新してください。</translation>
    </message>
    <message>
        <source>Another program is keeping the database busy. Try again when it has finished.</source>
        <translation>ほかのプログラムがデータベースを使用中です。終わってから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The database cannot be written. Check the permissions of its file and folder.</source>
        <translation>データベースに書き込めません。ファイルとフォルダーのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again; nothing saved so far is lost.</source>
        <translation>ディスクがいっぱいです。空きを作って、もう一度お試しください。保存済みのデータは失われていません。</translation>
    </message>
    <message>
        <source>The database reported an error: %1</source>
        <translation>データベースでエラーが発生しました：%1</translation>
    </message>
    <message>
        <source>The database is damaged, or the file is not a database. Restoring a backup puts it right.</source>
        <translation>データベースが破損しているか、データベースではないファイルです。バックアップから復元すると直ります。</translation>
    </message>
    <message>
        <source>The database holds a value that this version does not know: %1</source>
        <translation>このバージョンでは扱えない値がデータベースにあります：%1</translation>
    </message>
    <message>
        <source>The database&apos;s disk cannot be used. Check that it has room, and is still connected.</source>
        <translation>データベースのあるディスクを使用できません。空き容量と接続を確認してください。</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Nothing saved so far is lost.</source>
        <translation>メモリが足りないため実行できません。保存済みのデータは失われていません。</translation>
    </message>
    <message>
        <source>The stored copy of this workout&apos;s file is damaged. Importing the file again mends it.</source>
        <translation>保存されている、このワークアウトのファイルが破損しています。同じファイルをもう一度インポートすると修復されます。</translation>
    </message>
    <message>
        <source>The database was restored or upgraded meanwhile, so this was stopped. Run it again if you still want it.</source>
        <translation>処理中にデータベースが復元または更新されたため、中止しました。必要であればもう一度実行してください。</translation>
    </message>
    <message>
        <source>A fault in Debrief stopped this (%1). Nothing saved so far is lost.</source>
        <translation>Debriefの不具合により処理を中止しました（%1）。保存済みのデータは失われていません。</translation>
    </message>
</context>
<context>
    <name>StravaTable</name>
    <message>
        <source>Row %1 was left out: “%3” under “%2” is no duration.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」は所要時間ではありません。</translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message>
        <source>%1 graded</source>
        <translation>平地換算 %1</translation>
    </message>
    <message>
        <source>Both halves at %1.</source>
        <translation>前半・後半ともに%1でした。</translation>
    </message>
    <message>
        <source>First half at %1, second at %2.</source>
        <translation>前半は%1、後半は%2でした。</translation>
    </message>
    <message>
        <source>Your fastest of %1 times on this route.</source>
        <translation>このコースの%1回中、最速です。</translation>
    </message>
    <message>
        <source>The best before it was %1, on %2.</source>
        <translation>これまでの最速は%2の%1でした。</translation>
    </message>
    <message>
        <source>Ranked %1 of %2 on this route.</source>
        <translation>このコースの%2回中、%1番目の速さです。</translation>
    </message>
    <message>
        <source>The fastest was %1, on %2.</source>
        <translation>最速は%2の%1でした。</translation>
    </message>
    <message>
        <source>level</source>
        <translation>差なし</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 先行</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 遅れ</translation>
    </message>
</context>
<context>
    <name>SubjectPicker</name>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Oura: nights of %1</source>
        <translation>Oura：%1の睡眠</translation>
    </message>
    <message>
        <source>%1: cancelled. The next sync goes on from here.</source>
        <translation>%1：キャンセルしました。次回は続きから同期します。</translation>
    </message>
    <message numerus="yes">
        <source>%n new workout(s)</source>
        <translation>
            <numerusform>新しいワークアウト%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n night(s)</source>
        <translation>
            <numerusform>睡眠%n晩分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of sleep and recovery</source>
        <translation>
            <numerusform>睡眠と回復のデータ%n日分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, %3.</source>
        <translation>%1：%2、%3。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: nothing new.</source>
        <translation>%1：新しいデータはありません。</translation>
    </message>
    <message>
        <source>A sync cannot begin after today.</source>
        <translation>同期の開始日に、明日以降は指定できません。</translation>
    </message>
    <message>
        <source>%1 is not connected. Connect it first.</source>
        <translation>%1は未接続です。先に接続してください。</translation>
    </message>
    <message>
        <source>Connect Garmin, intervals.icu or Oura first.</source>
        <translation>先にGarmin、intervals.icu、Ouraのいずれかを接続してください。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The table is past the limit of %L1 rows or %L2 cells.</source>
        <translation>表が上限の%L1行または%L2セルを超えています。</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 was left out: it has %n cell(s), and the header has %2.</source>
        <translation>
            <numerusform>%1行目を除外しました。見出しが%2列なのに対して、セルが%n個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>The date “%2” in row %1 can be %3 or %4, and the other dates do not say which.</source>
        <translation>%1行目の日付「%2」は%3とも%4とも読め、ほかの日付からも判断できません。</translation>
    </message>
    <message>
        <source>Row %1: “%3” under “%2” is not a number, and counts as missing.</source>
        <translation>%1行目：「%2」列の「%3」は数値ではないため、欠損として扱います。</translation>
    </message>
    <message>
        <source>Row %1 was left out: “%3” under “%2” is not a date such as 2026-03-14.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」は、2026-03-14のような日付ではありません。</translation>
    </message>
    <message>
        <source>No row of the table could be read. %1</source>
        <translation>表のどの行も読み込めませんでした。%1</translation>
    </message>
    <message>
        <source>The table holds no values that Debrief uses.</source>
        <translation>この表には、Debriefで使える値がありません。</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n more such fault(s).</source>
        <translation>
            <numerusform>同様の問題が、ほかに%n件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quotation mark in row %1 is never closed, so the table was read only up to there.</source>
        <translation>%1行目の引用符が閉じられていないため、そこまでを読み込みました。</translation>
    </message>
    <message>
        <source>Row %1: “%3” under “%2” is out of range, and counts as missing.</source>
        <translation>%1行目：「%2」列の「%3」は範囲外のため、欠損として扱います。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 columns.</source>
        <translation>表の列数が上限の%L1列を超えています。</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so some words cannot be read. Save it as “CSV UTF-8”, and import that.</source>
        <translation>ファイルがUTF-8ではないため、読み取れない語があります。「CSV UTF-8」形式で保存してからインポートしてください。</translation>
    </message>
    <message>
        <source>Row %1 was left out: “%3” under “%2” has no time of day.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」に時刻がありません。</translation>
    </message>
</context>
<context>
    <name>TableQuestionDialog</name>
    <message>
        <source>A question about a table</source>
        <translation>表についての確認</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>この表をスキップ</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>キロメートル</translation>
    </message>
    <message>
        <source>Miles</source>
        <translation>マイル</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日が先</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月が先</translation>
    </message>
    <message>
        <source>Kilometres or miles?</source>
        <translation>キロメートルとマイルのどちらですか？</translation>
    </message>
    <message>
        <source>Day or month first?</source>
        <translation>日と月のどちらが先ですか？</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Coach cards</source>
        <translation>コーチカード</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Note and corrections</source>
        <translation>メモと修正</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Thresholds and sleep</source>
        <translation>閾値と睡眠</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>AI</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>データ管理</translation>
    </message>
    <message>
        <source>This workout</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>影響する要因</translation>
    </message>
    <message>
        <source>Am I overdoing it?</source>
        <translation>やりすぎ？</translation>
    </message>
    <message>
        <source>Race week</source>
        <translation>レースに向けて</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>条件を変えたら？</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>成長</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Pace and power</source>
        <translation>ペースとパワー</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>シューズ</translation>
    </message>
    <message>
        <source>Splits and laps</source>
        <translation>スプリットとラップ</translation>
    </message>
    <message>
        <source>Same route</source>
        <translation>同じコース</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Race day</source>
        <translation>レース日</translation>
    </message>
    <message>
        <source>Your week</source>
        <translation>1週間の設定</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>HR drift</source>
        <translation>心拍ドリフト</translation>
    </message>
    <message>
        <source>Cadence stability</source>
        <translation>ピッチの安定性</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>your pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>your speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>your heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>your efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>your heart rate drift</source>
        <translation>心拍ドリフト</translation>
    </message>
    <message>
        <source>your cadence stability</source>
        <translation>ピッチの安定性</translation>
    </message>
    <message>
        <source>your power</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>HR drift on easy days</source>
        <translation>イージーの日の心拍ドリフト</translation>
    </message>
    <message>
        <source>Stress</source>
        <translation>ストレス</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>いつもどおり</translation>
    </message>
    <message>
        <source>Above usual</source>
        <translation>いつもより高め</translation>
    </message>
    <message>
        <source>Below usual</source>
        <translation>いつもより低め</translation>
    </message>
    <message>
        <source>%1, in hours</source>
        <translation>%1（時間）</translation>
    </message>
    <message>
        <source>%1, in percent</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>%1, in ms</source>
        <translation>%1（ms）</translation>
    </message>
    <message>
        <source>%1, in bpm</source>
        <translation>%1（bpm）</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>stress</source>
        <translation>ストレス</translation>
    </message>
    <message>
        <source>HRV or resting heart rate</source>
        <translation>HRVや安静時心拍数</translation>
    </message>
    <message>
        <source>Body Battery or readiness</source>
        <translation>Body Batteryやレディネス</translation>
    </message>
    <message>
        <source>training load</source>
        <translation>トレーニング負荷</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 W/bpm</source>
        <translation>%1 W/bpm</translation>
    </message>
    <message>
        <source>%1 %2/beat</source>
        <translation>%1 %2/拍</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1ポイント</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1遅く</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1速く</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translation>%1高く</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translation>%1低く</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>いつもの%2に対して%1</translation>
    </message>
    <message numerus="yes">
        <source>Based on %n workout(s) since %1.</source>
        <translation>
            <numerusform>%1以降のワークアウト%n回に基づいています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleep or other wellness data is known for %1 of them.</source>
        <translation>そのうち%1回には、睡眠などの体調データがあります。</translation>
    </message>
    <message>
        <source>Effort is judged only by the kind of workout, as a sensor is missing.</source>
        <translation>センサーのデータがないため、強度はワークアウトの種類だけで判断しています。</translation>
    </message>
    <message>
        <source>how you felt</source>
        <translation>自覚的な調子</translation>
    </message>
    <message>
        <source>pain or illness</source>
        <translation>痛みや体調不良</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as unlike the rest: %1.</source>
        <translation>大きく外れた%1回は除いています。</translation>
    </message>
</context>
<context>
    <name>ThresholdWords</name>
    <message>
        <source>From %1 at %2, on %3.</source>
        <translation>%3に%2で%1続けた記録から。</translation>
    </message>
    <message numerus="yes">
        <source>From power and heart rate in your last %n ride(s).</source>
        <translation>
            <numerusform>直近%n回のライドのパワーと心拍数から。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From pace and heart rate in your last %n run(s).</source>
        <translation>
            <numerusform>直近%n回のランのペースと心拍数から。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the everyday power of your last %n ride(s).</source>
        <translation>
            <numerusform>直近%n回のライドの普段のパワーから。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the everyday pace of your last %n workout(s).</source>
        <translation>
            <numerusform>直近%n回のワークアウトの普段のペースから。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the highest heart rates of %n workout(s).</source>
        <translation>
            <numerusform>%n回のワークアウトの最高心拍数から。</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical value: your workouts do not show it.</source>
        <translation>ワークアウトからは分からないため、一般的な値です。</translation>
    </message>
</context>
<context>
    <name>ThresholdsSection</name>
    <message>
        <source>Thresholds</source>
        <translation>閾値</translation>
    </message>
    <message>
        <source>Load and zones rest on these. A value holds from its date on, so a new one leaves earlier workouts alone. The earliest also applies backwards.</source>
        <translation>負荷とゾーンの基準になる値です。各値はその日付から適用されるため、新しい値を追加しても以前のワークアウトは変わりません。最も古い値は、それより前にも適用されます。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>適用開始日</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>閾値</translation>
    </message>
    <message numerus="yes">
        <source>Show %n older value(s)</source>
        <translation>
            <numerusform>以前の値%n件を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1（%2から）</translation>
    </message>
    <message>
        <source>In force today. A value that you add comes before one from your device, and that before an estimate.</source>
        <translation>現在の適用値です。手動設定、デバイスの値、推定の順に優先されます。</translation>
    </message>
    <message>
        <source>Not known yet. Add it below.</source>
        <translation>まだ値がありません。下で追加してください。</translation>
    </message>
    <message>
        <source>Pace %1</source>
        <translation>ペース（%1）</translation>
    </message>
    <message>
        <source>m:ss</source>
        <translation>分:秒</translation>
    </message>
    <message>
        <source>Watts</source>
        <translation>ワット</translation>
    </message>
    <message>
        <source>Beats a minute</source>
        <translation>拍/分</translation>
    </message>
    <message>
        <source>Type a value from %1 to %2.</source>
        <translation>%1～%2の値を入力してください。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>TileClient</name>
    <message>
        <source>A tile address holds {z}, {x} and {y}, and no password.</source>
        <translation>タイルのアドレスには{z}、{x}、{y}を含め、パスワードは含めないでください。</translation>
    </message>
</context>
<context>
    <name>TimelineCharts</name>
    <message>
        <source>Power</source>
        <translation>パワー</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>bpm</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>%1本目</translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>リード</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>TodayStrip</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>Done today: %1</source>
        <translation>今日の実績：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) to %1</source>
        <translation>
            <numerusform>%1まであと%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies this day to a Garmin that is plugged in by USB.</source>
        <translation>この日のメニューをUSBで接続したGarminにコピーします。</translation>
    </message>
    <message>
        <source>Plan for a race…</source>
        <translation>レースのプランを作る…</translation>
    </message>
    <message>
        <source>Send to watch</source>
        <translation>ウォッチに送る</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>スプリット</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>This run has only: %1.</source>
        <translation>このランにあるのは次の指標だけです：%1。</translation>
    </message>
    <message>
        <source>time_range must not end before it starts.</source>
        <translation>time_range の終了は、開始より前にできません。</translation>
    </message>
    <message>
        <source>There is no anomaly %1: this workout has none.</source>
        <translation>異常%1は存在しません。このワークアウトに異常はありません。</translation>
    </message>
    <message>
        <source>There is no anomaly %1. This run&apos;s ids are 1 to %2.</source>
        <translation>異常%1は存在しません。このランのIDは1～%2です。</translation>
    </message>
    <message>
        <source>%1 must be a date, written YYYY-MM-DD.</source>
        <translation>%1 には日付をYYYY-MM-DD形式で指定してください。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 には次のいずれかを指定してください：%2。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 には%2～%3の整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 には%2～%3の数値を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 values.</source>
        <translation>%1 には値が%2個のリストを指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 にはリストを指定してください。</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object.</source>
        <translation>引数はJSONオブジェクトで指定してください。</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 は必須です。</translation>
    </message>
    <message>
        <source>There is no argument &quot;%1&quot;. This tool takes: %2.</source>
        <translation>「%1」という引数はありません。このツールの引数：%2。</translation>
    </message>
    <message>
        <source>from must not be later than to.</source>
        <translation>from は to より後にできません。</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. The tools are: %2.</source>
        <translation>「%1」というツールはありません。使えるツール：%2。</translation>
    </message>
    <message>
        <source>No such race is saved, so give date and distance_km.</source>
        <translation>該当するレースが登録されていません。date と distance_km を指定してください。</translation>
    </message>
    <message>
        <source>There is no workout on %1.</source>
        <translation>%1のワークアウトはありません。</translation>
    </message>
    <message>
        <source>A correlation takes %1 workouts in the period.</source>
        <translation>相関の計算には、期間内にワークアウトが%1回必要です。</translation>
    </message>
    <message>
        <source>One of the two never varied in the period.</source>
        <translation>2つのうち一方が、期間中まったく変動していません。</translation>
    </message>
    <message>
        <source>single_factor needs a wellness_metric.</source>
        <translation>single_factor には wellness_metric が必要です。</translation>
    </message>
    <message>
        <source>There is no such workout in the sport %1.</source>
        <translation>種目 %1 には、該当するワークアウトがありません。</translation>
    </message>
    <message>
        <source>Workouts</source>
        <translation>ワークアウト一覧</translation>
    </message>
    <message>
        <source>One workout</source>
        <translation>ワークアウトの詳細</translation>
    </message>
    <message>
        <source>The coach&apos;s findings</source>
        <translation>コーチの分析結果</translation>
    </message>
    <message>
        <source>Coach cards</source>
        <translation>コーチカード</translation>
    </message>
    <message>
        <source>The day&apos;s advice</source>
        <translation>その日のアドバイス</translation>
    </message>
    <message>
        <source>Training load</source>
        <translation>トレーニング負荷</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>Similar workouts</source>
        <translation>似たワークアウト</translation>
    </message>
    <message>
        <source>Improvements and records</source>
        <translation>成長と自己ベスト</translation>
    </message>
    <message>
        <source>Sleep and wellness</source>
        <translation>睡眠と体調</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>回復状況</translation>
    </message>
    <message>
        <source>Signs of fatigue</source>
        <translation>疲労のサイン</translation>
    </message>
    <message>
        <source>Race plan</source>
        <translation>レースプラン</translation>
    </message>
    <message>
        <source>Expected pace</source>
        <translation>予想ペース</translation>
    </message>
    <message>
        <source>Causes of a performance</source>
        <translation>パフォーマンスの要因</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>ランニングフォーム</translation>
    </message>
    <message>
        <source>Changes of gait</source>
        <translation>フォームの変化</translation>
    </message>
    <message>
        <source>%1 must be text.</source>
        <translation>%1 は文字列で指定してください。</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>The week in review</source>
        <translation>1週間の振り返り</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Pace and power curves</source>
        <translation>ペースとパワーの曲線</translation>
    </message>
    <message>
        <source>Race prediction</source>
        <translation>レース予測</translation>
    </message>
    <message>
        <source>Injury history</source>
        <translation>故障の履歴</translation>
    </message>
    <message>
        <source>Training plan</source>
        <translation>トレーニングプラン</translation>
    </message>
    <message>
        <source>Saved races</source>
        <translation>保存したレース</translation>
    </message>
    <message>
        <source>Check-ins</source>
        <translation>チェックイン</translation>
    </message>
    <message>
        <source>No race is saved, so give distance_km.</source>
        <translation>保存されたレースがないため、distance_kmを指定してください。</translation>
    </message>
    <message>
        <source>Race splits</source>
        <translation>レースのスプリット</translation>
    </message>
</context>
<context>
    <name>TotalsTab</name>
    <message>
        <source>hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Each year added up from 1 January, so that you can see whether you are ahead.</source>
        <translation>各年の1月1日からの累計です。過去の年より先行しているかが分かります。</translation>
    </message>
    <message>
        <source>All sports</source>
        <translation>すべての種目</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>今週</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>今月</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Added up to the end of %1. Weeks run from Monday to Sunday.</source>
        <translation>%1までの合計です。週は月曜日から日曜日までです。</translation>
    </message>
    <message>
        <source>None recorded lately. Try another sport or measure.</source>
        <translation>最近の記録がありません。別の種目か指標を選んでください。</translation>
    </message>
    <message>
        <source>Workouts</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Totals of each period</source>
        <translation>期間ごとの合計</translation>
    </message>
    <message>
        <source>Year against year</source>
        <translation>年ごとの累計</translation>
    </message>
    <message>
        <source>load</source>
        <translation>負荷</translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>The file holds a planned route or places, not recorded training.</source>
        <translation>このファイルは予定のルートや地点で、トレーニングの記録ではありません。</translation>
    </message>
    <message>
        <source>The file is a course or a plan to follow, not recorded training.</source>
        <translation>このファイルはコースやプランで、トレーニングの記録ではありません。</translation>
    </message>
    <message>
        <source>The file holds no recorded training.</source>
        <translation>このファイルには、トレーニングの記録がありません。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 activities.</source>
        <translation>ファイル内のアクティビティが上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short at line %1, and no training could be saved from it.</source>
        <translation>ファイルが%1行目で破損しているか途切れており、トレーニングを取り出せませんでした。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short at line %1. What comes before has been kept.</source>
        <translation>ファイルが%1行目で破損しているか、途切れています。そこまでの記録は取り込みました。</translation>
    </message>
    <message>
        <source>The times in the file run backwards at some point, so later laps and pauses may be misplaced.</source>
        <translation>ファイル内で時刻が戻っている箇所があるため、それ以降のラップや一時停止の位置がずれている可能性があります。</translation>
    </message>
    <message>
        <source>The track is longer than the limit of %1 days.</source>
        <translation>軌跡が上限の%1日を超えています。</translation>
    </message>
    <message>
        <source>The file is a planned route, not recorded training: its times are worked out from one speed.</source>
        <translation>このファイルは予定のルートで、トレーニングの記録ではありません。時刻が一定のスピードから計算されています。</translation>
    </message>
    <message>
        <source>The file names no sport, so it was judged by the speed.</source>
        <translation>ファイルに種目がないため、スピードから判断しました。</translation>
    </message>
    <message>
        <source>A track that is a planned route, or longer than %1 days, was left out.</source>
        <translation>計画ルートのトラック、または%1日を超えるトラックを除外しました。</translation>
    </message>
</context>
<context>
    <name>TrainingWeekSection</name>
    <message>
        <source>Training week</source>
        <translation>週間プラン</translation>
    </message>
    <message>
        <source>What each weekday holds when nothing speaks against it.</source>
        <translation>特に支障がないときの、曜日ごとのメニューです。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休養</translation>
    </message>
    <message>
        <source>This is the week that you wrote.</source>
        <translation>ご自身で設定した週間プランです。</translation>
    </message>
    <message>
        <source>Inferred from your last eight weeks. Change a day to make it your own.</source>
        <translation>直近8週間から推定しました。どれかの曜日を変更すると、自分のプランになります。</translation>
    </message>
    <message>
        <source>No weekly pattern shows yet, so each day is chosen from the days before it. Set your days to write a week.</source>
        <translation>週のパターンがまだ見えないため、毎日のメニューは直前の数日から決めています。各曜日を設定すると、週間プランを作れます。</translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation>自動に戻す</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>日による</translation>
    </message>
</context>
<context>
    <name>UnitField</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: type a number from %2 to %3, or leave the field empty.</source>
        <translation>%1：%2～%3の数値を入力するか、空欄にしてください。</translation>
    </message>
</context>
<context>
    <name>WatchGuides</name>
    <message>
        <source>Drop the zip on this window, just as it came.</source>
        <translation>zipを展開せず、そのままこのウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>Download the zip when the e-mail with its link arrives.</source>
        <translation>リンクを記載したメールが届いたら、zipをダウンロードします。</translation>
    </message>
    <message>
        <source>Or connect through intervals.icu, and new workouts arrive by themselves.</source>
        <translation>intervals.icu経由で接続すれば、新しいワークアウトが自動で届きます。</translation>
    </message>
    <message>
        <source>Choose Connect Garmin, and make a key on the page that opens.</source>
        <translation>「Garminに接続」を選び、開いたページでキーを作成します。</translation>
    </message>
    <message>
        <source>Paste the key. Your workouts and sleep then arrive every day.</source>
        <translation>キーを貼り付けると、ワークアウトと睡眠が毎日届きます。</translation>
    </message>
    <message>
        <source>Or plug the watch in by USB, or drop the zip from Export Your Data on garmin.com.</source>
        <translation>USB接続や、garmin.comからエクスポートしたzipでも取り込めます。</translation>
    </message>
    <message>
        <source>On strava.com, open Settings, then My Account, and ask to download your account.</source>
        <translation>strava.comで「設定」の「Myアカウント」を開き、アカウントのダウンロードをリクエストします。</translation>
    </message>
    <message>
        <source>Your titles, notes, shoes, races and manual entries come with it.</source>
        <translation>タイトル、メモ、シューズ、レース、手動で入力したワークアウトも取り込まれます。</translation>
    </message>
    <message>
        <source>Apple Health</source>
        <translation>Appleヘルスケア</translation>
    </message>
    <message>
        <source>In the Health app, tap your picture, then Export All Health Data.</source>
        <translation>ヘルスケアアプリで自分の写真をタップし、「すべてのヘルスケアデータを書き出す」を選びます。</translation>
    </message>
    <message>
        <source>Send the zip to this computer, by AirDrop or through Files.</source>
        <translation>AirDropや「ファイル」アプリで、zipをこのパソコンに送ります。</translation>
    </message>
    <message>
        <source>It brings workouts with their routes, and your sleep, HRV and resting heart rate.</source>
        <translation>ルート付きのワークアウトと、睡眠、HRV、安静時心拍数が取り込まれます。</translation>
    </message>
    <message>
        <source>Sign in at account.polar.com, and choose Download your data.</source>
        <translation>account.polar.comにサインインし、「データをダウンロード」を選びます。</translation>
    </message>
    <message>
        <source>It brings workouts with their routes, and your sleep and nightly HRV.</source>
        <translation>ルート付きのワークアウトと、睡眠、夜間のHRVが取り込まれます。</translation>
    </message>
    <message>
        <source>In the Coros Training Hub, open the activity list and export your data as FIT.</source>
        <translation>Coros Training Hubでアクティビティ一覧を開き、データをFIT形式でエクスポートします。</translation>
    </message>
    <message>
        <source>It brings your workouts, but no sleep.</source>
        <translation>ワークアウトが取り込まれます。睡眠は含まれません。</translation>
    </message>
    <message>
        <source>Ask Suunto for a copy of your data, or save a workout as FIT in the Suunto app.</source>
        <translation>Suuntoにデータのコピーを請求するか、SuuntoアプリでワークアウトをFIT形式で保存します。</translation>
    </message>
    <message>
        <source>Drop the zip or the files on this window.</source>
        <translation>zipまたはファイルをこのウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>In the Whoop app, open App Settings, then Data Export.</source>
        <translation>Whoopアプリで「App Settings」の「Data Export」を開きます。</translation>
    </message>
    <message>
        <source>It brings sleep, HRV and workouts without their pace. Add your watch&apos;s files for that.</source>
        <translation>睡眠、HRV、ワークアウトが取り込まれます。ペースを見るには、ウォッチのファイルも追加してください。</translation>
    </message>
    <message>
        <source>In Oura&apos;s Membership Hub, ask for an export of your data.</source>
        <translation>Ouraのメンバーシップハブで、データのエクスポートをリクエストします。</translation>
    </message>
    <message>
        <source>Or connect Oura, and each night arrives by itself. Workouts come from your watch.</source>
        <translation>Ouraに接続すれば、毎晩のデータが自動で届きます。ワークアウトはウォッチから取り込みます。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Export your workouts from any app as FIT, TCX or GPX files.</source>
        <translation>お使いのアプリから、ワークアウトをFIT、TCX、GPXのいずれかで書き出します。</translation>
    </message>
    <message>
        <source>Drop the files, their folder or an archive of them on this window.</source>
        <translation>ファイル、フォルダー、またはアーカイブをこのウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>A workout that comes from two sources counts once.</source>
        <translation>複数の取り込み元にある同じワークアウトは、1回として数えます。</translation>
    </message>
</context>
<context>
    <name>WeatherClient</name>
    <message>
        <source>Open-Meteo&apos;s limit for a day is reached. Try again tomorrow.</source>
        <translation>Open-Meteoの1日の利用上限に達しました。明日もう一度お試しください。</translation>
    </message>
    <message>
        <source>Open-Meteo&apos;s limit for an hour is reached. Try again in an hour.</source>
        <translation>Open-Meteoの1時間の利用上限に達しました。1時間後にもう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>WeatherLine</name>
    <message>
        <source>Add the weather</source>
        <translation>天気を追加</translation>
    </message>
    <message>
        <source>From Open-Meteo&apos;s weather model, for the middle of the workout. If it was warmer or cooler where you were, type the temperature under Note and corrections.</source>
        <translation>Open-Meteoの気象モデルによる、ワークアウトの中間時点の値です。実際と違う場合は「メモと修正」で気温を入力してください。</translation>
    </message>
    <message>
        <source>Debrief can allow for heat and wind. Open-Meteo will see where you train, to about 10 km.</source>
        <translation>暑さと風を考慮できます。トレーニングの場所（約10 km単位）がOpen-Meteoに伝わります。</translation>
    </message>
    <message>
        <source>Simulated, like the athlete.</source>
        <translation>アスリートと同じく、シミュレーションです。</translation>
    </message>
</context>
<context>
    <name>WeatherSection</name>
    <message>
        <source>Weather</source>
        <translation>天気</translation>
    </message>
    <message>
        <source>With it, heat and wind count in comparisons, and the forecast adjusts your paces.</source>
        <translation>暑さと風を比較に反映し、予報に合わせてペースを調整します。</translation>
    </message>
    <message>
        <source>Weather data by Open-Meteo.com, free for non-commercial use. Debrief interpolates between its hours.</source>
        <translation>気象データはOpen-Meteo.comの提供で、非商用の利用は無料です。Debriefは1時間ごとの値を補間して使います。</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>取得中…</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>今すぐ取得</translation>
    </message>
    <message>
        <source>Delete the weather</source>
        <translation>天気を削除</translation>
    </message>
</context>
<context>
    <name>WeatherSync</name>
    <message>
        <source>Fetching the weather</source>
        <translation>天気を取得中</translation>
    </message>
    <message>
        <source>No workout has a route, so there is no weather to fetch.</source>
        <translation>ルートのあるワークアウトがないため、取得する天気はありません。</translation>
    </message>
    <message>
        <source>Outdoor workouts with weather: %1 of %2.</source>
        <translation>天気のわかる屋外ワークアウト：%2件中%1件。</translation>
    </message>
    <message>
        <source>The weather is off. It tells Open-Meteo where you train, to about 10 km, and in which months. To agree, use: set weather on</source>
        <translation>天気の取得はオフです。オンにすると、トレーニングの場所（約10 km単位）と月がOpen-Meteoに伝わります。同意する場合は次を実行してください：set weather on</translation>
    </message>
</context>
<context>
    <name>WeatherWords</name>
    <message>
        <source>dew point %1</source>
        <translation>露点 %1</translation>
    </message>
    <message>
        <source>wind %1</source>
        <translation>風速 %1</translation>
    </message>
    <message>
        <source>%1 with a wind of %2</source>
        <translation>気温%1、風速%2</translation>
    </message>
    <message>
        <source>%1 with a dew point of %2</source>
        <translation>気温%1、露点%2</translation>
    </message>
    <message>
        <source>%1 faster than your usual, with the weather on your side.</source>
        <translation>天候にも恵まれ、いつもより%1速く走りました。</translation>
    </message>
    <message>
        <source>%1 slower than your usual, which is normal in such a wind.</source>
        <translation>いつもより%1遅めですが、この風なら普通のことです。</translation>
    </message>
    <message>
        <source>%1 slower than your usual, which is normal in such heat.</source>
        <translation>いつもより%1遅めですが、この暑さなら普通のことです。</translation>
    </message>
    <message>
        <source>The weather was kinder than usual, at %1. In your usual weather that is about %2.</source>
        <translation>%1と、いつもより走りやすい天候でした。いつもの天候なら約%2に相当します。</translation>
    </message>
    <message>
        <source>It was windier than usual, at %1. In your usual weather that is worth about %2.</source>
        <translation>%1と、いつもより風の強い日でした。いつもの天候なら約%2に相当します。</translation>
    </message>
    <message>
        <source>It was hotter going than usual, at %1. In your usual weather that is worth about %2.</source>
        <translation>%1と、いつもより暑さの厳しい日でした。いつもの天候なら約%2に相当します。</translation>
    </message>
    <message>
        <source>It was %1, which cost an estimated %2 against a cool, calm day.</source>
        <translation>当日は%1で、涼しく風のない日と比べて推定%2のロスがありました。</translation>
    </message>
    <message>
        <source>Dangerous heat is forecast from %1 to %2: keep out of those hours.</source>
        <translation>%1から%2まで危険な暑さの予報です。この時間帯は避けてください。</translation>
    </message>
    <message>
        <source>Dangerous heat is forecast from %1 to %2: do not train outdoors then.</source>
        <translation>%1から%2まで危険な暑さの予報です。この時間帯の屋外トレーニングは中止してください。</translation>
    </message>
    <message>
        <source>Dangerous heat is forecast from %1 to %2: nothing hard or long then, and stop if you feel dizzy or sick.</source>
        <translation>%1から%2まで危険な暑さの予報です。この時間帯は高強度や長時間の運動を避け、めまいや吐き気を感じたら中止してください。</translation>
    </message>
    <message>
        <source>It is coolest at %1.</source>
        <translation>最も涼しいのは%1ごろです。</translation>
    </message>
    <message>
        <source>No hour is safe, so indoors is best.</source>
        <translation>安全な時間帯がないため、屋内で行うのが最善です。</translation>
    </message>
    <message>
        <source>Paces are eased by %1 for a start at %2, when Open-Meteo forecasts %3.</source>
        <translation>%2スタート時のOpen-Meteoの予報（%3）に合わせて、ペースを%1落としています。</translation>
    </message>
    <message>
        <source>That forecast is for where you last trained. On a cool, calm day the same effort gives %1.</source>
        <translation>この予報は最後にトレーニングした場所のものです。涼しく風のない日なら、同じ強度で%1になります。</translation>
    </message>
</context>
<context>
    <name>WeekPanel</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The week in review</source>
        <translation>1週間の振り返り</translation>
    </message>
    <message>
        <source>Your usual is the median of the six weeks before. A week that is not over is held against the same days of those weeks.</source>
        <translation>「いつも」は直前6週間の中央値です。途中の週は、それらの週の同じ曜日までと比べます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>実績</translation>
    </message>
    <message>
        <source>Best moment</source>
        <translation>週のハイライト</translation>
    </message>
    <message>
        <source>One thing to watch</source>
        <translation>気をつけたいこと</translation>
    </message>
</context>
<context>
    <name>WeekWords</name>
    <message>
        <source>That week has not begun.</source>
        <translation>その週はまだ始まっていません。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>いつも</translation>
    </message>
    <message>
        <source>Usual by now</source>
        <translation>いつもの同時点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A new week.</source>
        <translation>新しい週の始まりです。</translation>
    </message>
    <message>
        <source>No workout yet this week.</source>
        <translation>今週のワークアウトはまだありません。</translation>
    </message>
    <message>
        <source>%1 so far.</source>
        <translation>ここまで%1です。</translation>
    </message>
    <message>
        <source>%1 so far. By the end of %2 you have usually done %3.</source>
        <translation>ここまで%1です。いつもは%2までに%3です。</translation>
    </message>
    <message>
        <source>A week without a workout.</source>
        <translation>ワークアウトのない週でした。</translation>
    </message>
    <message>
        <source>%1 in the bank.</source>
        <translation>%1を積み上げました。</translation>
    </message>
    <message>
        <source>A lighter week: %1, against your usual %2.</source>
        <translation>軽めの週でした。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>A steady week: %1, close to your usual %2.</source>
        <translation>安定した週でした。%1で、いつもの%2とほぼ同じです。</translation>
    </message>
    <message>
        <source>A bigger week: %1, against your usual %2.</source>
        <translation>多めの週でした。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>Your biggest week in three months: %1, against your usual %2.</source>
        <translation>この3か月で最も多い週でした。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>Your biggest week yet: %1, against your usual %2.</source>
        <translation>これまでで最も多い週でした。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>A race week: %1, against your usual %2.</source>
        <translation>レースの週でした。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>After a few regular weeks, there will be a usual to hold it against.</source>
        <translation>数週間続けると、いつもの週と比べられるようになります。</translation>
    </message>
    <message>
        <source>You were ill, so less was right.</source>
        <translation>体調を崩していたので、減らして正解です。</translation>
    </message>
    <message>
        <source>Just right after a race.</source>
        <translation>レース後にはちょうどよい量です。</translation>
    </message>
    <message>
        <source>Just right with a race coming up.</source>
        <translation>レース前にはちょうどよい量です。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Workouts</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Hard ones</source>
        <translation>うち高強度</translation>
    </message>
    <message>
        <source>%1 of steady work at %2.</source>
        <translation>%2で%1押し続けました。</translation>
    </message>
    <message>
        <source>%1, and a proper hard day&apos;s work.</source>
        <translation>%1、しっかり追い込みました。</translation>
    </message>
    <message>
        <source>You raced %1.</source>
        <translation>%1のレースに出場しました。</translation>
    </message>
    <message>
        <source>Your usual workout at a lower heart rate: %1, down from %2.</source>
        <translation>いつもの内容を低い心拍数でこなせました。いつもの%2に対して%1です。</translation>
    </message>
    <message>
        <source>%1, your longest of the week.</source>
        <translation>%1、この週で最も長いワークアウトでした。</translation>
    </message>
    <message>
        <source>%1, and it counts.</source>
        <translation>%1、これも確かな積み重ねです。</translation>
    </message>
    <message>
        <source>Getting well</source>
        <translation>体調の回復</translation>
    </message>
    <message>
        <source>After an illness, rest comes first, and then a few short, easy days.</source>
        <translation>体調を崩した後は、まず休養、それから短く軽い日を数日続けましょう。</translation>
    </message>
    <message>
        <source>Recovery from the race</source>
        <translation>レースからの回復</translation>
    </message>
    <message>
        <source>A race takes longer to leave the legs than it feels. Easy days are the training now.</source>
        <translation>レースの疲れは、感じるよりも長く脚に残ります。今は軽い日こそがトレーニングです。</translation>
    </message>
    <message>
        <source>Yours: %1. Target: %2.</source>
        <translation>現状：%1。目標：%2。</translation>
    </message>
    <message>
        <source>Your shoes</source>
        <translation>シューズ</translation>
    </message>
    <message>
        <source>Nothing calls for a change.</source>
        <translation>変えるべきことは特にありません。</translation>
    </message>
    <message>
        <source>Nothing called for a change.</source>
        <translation>変えるべきことは特にありませんでした。</translation>
    </message>
    <message>
        <source>%1 above your usual, with no real rise in heart rate.</source>
        <translation>心拍数をほとんど上げずに、いつもより%1高い出力でした。</translation>
    </message>
    <message>
        <source>%1 faster than your usual, with no real rise in heart rate.</source>
        <translation>心拍数をほとんど上げずに、いつもより%1速いペースでした。</translation>
    </message>
</context>
<context>
    <name>WeeklyPanel</name>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Z%1</source>
        <translation>Z%1</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1の週</translation>
    </message>
    <message>
        <source>Weekly load</source>
        <translation>週間負荷</translation>
    </message>
    <message>
        <source>The load of all workouts from Monday to Sunday. An hour at threshold is 100.</source>
        <translation>月曜から日曜までの全ワークアウトの負荷です。閾値の強度で1時間が100です。</translation>
    </message>
    <message>
        <source>No workouts in this period</source>
        <translation>この期間のワークアウトはありません</translation>
    </message>
    <message>
        <source>Choose a longer period.</source>
        <translation>期間を長くしてください。</translation>
    </message>
    <message>
        <source>Time in zones</source>
        <translation>ゾーン別の時間</translation>
    </message>
    <message>
        <source>By heart rate, from Monday to Sunday. The zones are shares of your threshold heart rate, which you can set in Settings.</source>
        <translation>月曜から日曜までを、心拍数で集計しています。ゾーンは閾値心拍数に対する割合です。閾値心拍数は設定で入力できます。</translation>
    </message>
    <message>
        <source>No heart rate in this period</source>
        <translation>この期間の心拍データはありません</translation>
    </message>
    <message>
        <source>Train with a heart rate sensor, or choose a longer period.</source>
        <translation>心拍センサーを着けてトレーニングするか、期間を長くしてください。</translation>
    </message>
    <message>
        <source>load a week</source>
        <translation>1週間あたりの負荷</translation>
    </message>
</context>
<context>
    <name>WeeksTab</name>
    <message>
        <source>Block days…</source>
        <translation>予定ありの日…</translation>
    </message>
    <message>
        <source>Send 7 days to watch</source>
        <translation>7日分をウォッチに送る</translation>
    </message>
    <message>
        <source>Save calendar…</source>
        <translation>カレンダーを保存…</translation>
    </message>
    <message>
        <source>Send to intervals.icu</source>
        <translation>intervals.icuに送る</translation>
    </message>
    <message>
        <source>Copies the sessions of the next seven days to a Garmin that is plugged in by USB.</source>
        <translation>これから7日間のメニューをUSBで接続したGarminにコピーします。</translation>
    </message>
    <message>
        <source>Saves the whole plan as an .ics file, which any calendar can import.</source>
        <translation>プラン全体を、カレンダーアプリに取り込める.icsファイルとして保存します。</translation>
    </message>
    <message>
        <source>Drag a session to move it.</source>
        <translation>メニューはドラッグで移動できます。</translation>
    </message>
    <message>
        <source>Your log ends on %1</source>
        <translation>記録は%1で終わっています</translation>
    </message>
    <message>
        <source>A plan starts from what you do now. Import or sync your recent workouts. If you are starting again, follow the Coach page from day to day until there is enough to plan from.</source>
        <translation>プランは今のトレーニングをもとに作ります。最近のワークアウトをインポートするか同期してください。これから再開する場合は、記録がたまるまでコーチのページの毎日のアドバイスに従ってください。</translation>
    </message>
    <message>
        <source>What changed, and why</source>
        <translation>変更点とその理由</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Try the demo athlete</source>
        <translation>デモアスリートで試す</translation>
    </message>
    <message>
        <source>How did that go, and what next?</source>
        <translation>今日はどうだった？ 次はどうする？</translation>
    </message>
    <message>
        <source>Debrief reads your workouts and coaches you from them. It all stays on this computer.</source>
        <translation>Debriefはワークアウトを読み取り、それをもとにコーチングします。データはすべて、このパソコンの中にとどまります。</translation>
    </message>
    <message>
        <source>No files to hand?</source>
        <translation>手元にファイルがない場合</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Drop your workouts here</source>
        <translation>ここにワークアウトをドロップ</translation>
    </message>
    <message>
        <source>Preparing the demo athlete…</source>
        <translation>デモアスリートを準備中…</translation>
    </message>
    <message>
        <source>The coach opens as soon as the training is in.</source>
        <translation>トレーニングを取り込みしだい、コーチ画面が開きます。</translation>
    </message>
    <message>
        <source>Reading your workouts…</source>
        <translation>ワークアウトを読み込み中…</translation>
    </message>
    <message>
        <source>Which watch or service do you use?</source>
        <translation>どのウォッチやサービスをお使いですか？</translation>
    </message>
    <message>
        <source>Connect %1…</source>
        <translation>%1に接続…</translation>
    </message>
    <message>
        <source>A whole export, a folder or single files.</source>
        <translation>エクスポート全体でも、個別のファイルでも。</translation>
    </message>
</context>
<context>
    <name>WellnessTable</name>
    <message>
        <source>Row %1 repeats “%3” under “%2”, and its values were taken.</source>
        <translation>%1行目は「%2」列の「%3」が重複しており、この行の値を採用しました。</translation>
    </message>
    <message>
        <source>Debrief does not know these columns, and passed over them: %1.</source>
        <translation>次の列は対応していないため、読み飛ばしました：%1。</translation>
    </message>
    <message>
        <source>Row %1 was left out: “%3” under “%2” is no origin that Debrief knows.</source>
        <translation>%1行目を除外しました。「%2」列の「%3」は、Debriefが対応していない取得元です。</translation>
    </message>
    <message>
        <source>Row %1: “%3” under “%2” is no known level, and counts as missing.</source>
        <translation>%1行目：「%2」列の「%3」は不明なレベルのため、欠損として扱います。</translation>
    </message>
    <message>
        <source>Row %1: “%3” under “%2” is not sleep stages with a bedtime, and counts as missing.</source>
        <translation>%1行目：「%2」列の「%3」は就寝時刻のある睡眠ステージとして読めないため、欠損として扱います。</translation>
    </message>
</context>
<context>
    <name>WhatIfTab</name>
    <message>
        <source>As usual</source>
        <translation>普段通り</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Sleep score</source>
        <translation>睡眠スコア</translation>
    </message>
    <message>
        <source>HRV</source>
        <translation>HRV</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Stress yesterday</source>
        <translation>昨日のストレス</translation>
    </message>
    <message>
        <source>Body Battery</source>
        <translation>Body Battery</translation>
    </message>
    <message>
        <source>Form (TSB)</source>
        <translation>調子（TSB）</translation>
    </message>
    <message>
        <source>bpm</source>
        <translation>bpm</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>ランの条件</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>You that morning</source>
        <translation>その朝の状態</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>総上昇量</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>気温</translation>
    </message>
    <message>
        <source>As a race</source>
        <translation>レースとして</translation>
    </message>
    <message>
        <source>How you feel (1–5)</source>
        <translation>体調（1〜5）</translation>
    </message>
    <message>
        <source>From your recent average to this run</source>
        <translation>最近の平均からこのランまで</translation>
    </message>
</context>
<context>
    <name>WhoopTables</name>
    <message>
        <source>Left out as no training, such as sauna or meditation: %1.</source>
        <translation>サウナや瞑想など、トレーニングではない%1件を除外しました。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>%1 made it about %2.</source>
        <translation>%1の影響で、約%2なりました。</translation>
    </message>
    <message>
        <source>%1 made it %2 (%3 to %4).</source>
        <translation>%1の影響で、%2なりました（%3～%4）。</translation>
    </message>
    <message>
        <source>%1, %2, made it %3 (%4 to %5).</source>
        <translation>%1（%2）の影響で、%3なりました（%4～%5）。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Advice for %1: %2.</source>
        <translation>%1のアドバイス：%2。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>normally within %1</source>
        <translation>通常は%1以内</translation>
    </message>
    <message>
        <source>This workout</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>予測値</translation>
    </message>
    <message>
        <source>%1, %2, would normally make it %3 (%4 to %5).</source>
        <translation>%1（%2）なら、通常は%3なります（%4～%5）。</translation>
    </message>
    <message>
        <source>Recent average</source>
        <translation>最近の平均</translation>
    </message>
    <message>
        <source>Small effects</source>
        <translation>小さな影響の合計</translation>
    </message>
</context>
<context>
    <name>WordingBar</name>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Copy context</source>
        <translation>コンテキストをコピー</translation>
    </message>
    <message>
        <source>Copies the coaching rules and this workout&apos;s findings, to paste into any AI chat.</source>
        <translation>AIチャットに貼り付けられるよう、コーチングのルールとこのワークアウトの分析結果をコピーします。</translation>
    </message>
    <message>
        <source>%1 is wording these cards…</source>
        <translation>%1がカードの文章を作成中…</translation>
    </message>
    <message>
        <source>The marked cards are worded by %1, and checked by Debrief.</source>
        <translation>印の付いたカードは%1が文章を作成し、Debriefが確認しました。</translation>
    </message>
    <message>
        <source>These are Debrief&apos;s own words.</source>
        <translation>この文章はDebriefが作成しました。</translation>
    </message>
    <message>
        <source>Copied. Paste it into any AI chat.</source>
        <translation>コピーしました。お好きなAIチャットに貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>Workout</name>
    <message>
        <source>There are no workouts yet. Import some first.</source>
        <translation>ワークアウトがまだありません。先にインポートしてください。</translation>
    </message>
    <message>
        <source>There is no workout with the id %1.</source>
        <translation>IDが%1のワークアウトはありません。</translation>
    </message>
</context>
<context>
    <name>WorkoutActions</name>
    <message>
        <source>Deleted “%1” of %2.</source>
        <translation>%2の「%1」を削除しました。</translation>
    </message>
    <message>
        <source>That recording is now a workout of its own.</source>
        <translation>この記録を、別のワークアウトに分離しました。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>トリミング</translation>
    </message>
    <message>
        <source>Corrected: %1</source>
        <translation>修正しました：%1</translation>
    </message>
    <message numerus="yes">
        <source>Corrected in %n workout(s): %1</source>
        <translation>
            <numerusform>%n 件のワークアウトを修正しました：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n workout(s).</source>
        <translation>
            <numerusform>%n 件のワークアウトを削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added a workout.</source>
        <translation>ワークアウトを追加しました。</translation>
    </message>
</context>
<context>
    <name>WorkoutHeader</name>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>総上昇量</translation>
    </message>
    <message>
        <source>Norm. power</source>
        <translation>標準化パワー</translation>
    </message>
    <message>
        <source>Heart rate</source>
        <translation>心拍数</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>体調不良</translation>
    </message>
    <message>
        <source>Over the time spent swimming, with rests left out.</source>
        <translation>休憩を除いた、泳いでいた時間での値です。</translation>
    </message>
    <message>
        <source>Over timer time, with pauses left out.</source>
        <translation>一時停止を除いた、タイマー時間での値です。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>As your device measured it.</source>
        <translation>デバイスの計測値です。</translation>
    </message>
    <message>
        <source>All climbing added up, as your device measured it.</source>
        <translation>デバイスが計測した上りの合計です。</translation>
    </message>
    <message>
        <source>Timer time, with pauses left out. From start to finish it took %1.</source>
        <translation>一時停止を除いたタイマー時間です。開始から終了までは%1でした。</translation>
    </message>
    <message>
        <source>Normalized power: the steady power that would have cost as much, with surges weighted more.</source>
        <translation>標準化パワー（NP）：急な出力の上昇を重く見て、同じ負担になる一定のパワーに換算した値です。</translation>
    </message>
    <message>
        <source>The average over timer time.</source>
        <translation>タイマー時間での平均です。</translation>
    </message>
    <message>
        <source>Load (estimate)</source>
        <translation>負荷（推定）</translation>
    </message>
    <message>
        <source>While running, with pauses, standing and walking left out. On the flat, the same effort gives %1.</source>
        <translation>一時停止、立ち止まり、歩きを除いた、走っている間の値です。平地なら同じ強度で%1です。</translation>
    </message>
    <message>
        <source>Running pace</source>
        <translation>走行ペース</translation>
    </message>
    <message>
        <source>Felt very weak</source>
        <translation>体調：とても悪い</translation>
    </message>
    <message>
        <source>Felt weak</source>
        <translation>体調：悪い</translation>
    </message>
    <message>
        <source>Felt normal</source>
        <translation>体調：普通</translation>
    </message>
    <message>
        <source>Felt strong</source>
        <translation>体調：良い</translation>
    </message>
    <message>
        <source>Felt very strong</source>
        <translation>体調：とても良い</translation>
    </message>
    <message>
        <source>Effort %1 of 10</source>
        <translation>きつさ %1/10</translation>
    </message>
    <message>
        <source>As you typed it.</source>
        <translation>入力された値です。</translation>
    </message>
</context>
<context>
    <name>WorkoutListModel</name>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日(ddd)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>負荷 %1</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Leave the demo</source>
        <translation>デモを終了</translation>
    </message>
    <message>
        <source>This athlete is simulated, and nothing here is kept. Importing your own files ends the demo.</source>
        <translation>これは架空のアスリートで、ここでの内容は保存されません。自分のファイルをインポートすると、デモは終了します。</translation>
    </message>
    <message>
        <source>Your training log cannot be opened</source>
        <translation>トレーニングログを開けません</translation>
    </message>
    <message>
        <source>Updating your training log</source>
        <translation>トレーニングログを更新しています</translation>
    </message>
    <message>
        <source>This version of Debrief reads each workout afresh, once. Your notes and corrections stay. If you close the window, it carries on at the next start.</source>
        <translation>このバージョンのDebriefでは、各ワークアウトを一度だけ読み込み直します。メモと修正はそのまま残ります。ウィンドウを閉じても、次回の起動時に続きから再開します。</translation>
    </message>
    <message>
        <source>You can read, back up and export your log, but not change it. %1</source>
        <translation>記録の閲覧、バックアップ、エクスポートはできますが、変更はできません。%1</translation>
    </message>
    <message>
        <source>Put that right and try again, or restore a backup.</source>
        <translation>原因を解消してもう一度試すか、バックアップから復元してください。</translation>
    </message>
</context>
<context>
    <name>Xml</name>
    <message>
        <source>Elements are nested deeper than the limit of %1.</source>
        <translation>要素の入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 samples.</source>
        <translation>ファイル内のサンプル数が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 laps and tracks.</source>
        <translation>ファイル内のラップと軌跡が上限の%L1件を超えています。</translation>
    </message>
    <message>
        <source>The file declares XML entities or attributes, which no recording needs.</source>
        <translation>このファイルには、記録には不要なXMLエンティティや属性の宣言があります。</translation>
    </message>
    <message>
        <source>A text in the file is longer than the limit of %1 MB.</source>
        <translation>ファイル内に、上限の%1 MBを超える長さのテキストがあります。</translation>
    </message>
</context>
<context>
    <name>YourWeek</name>
    <message>
        <source>Days and distance</source>
        <translation>日数と距離</translation>
    </message>
    <message>
        <source>What you leave open is taken from your log. The plan follows at once.</source>
        <translation>空欄の項目は記録から決めます。変更はすぐプランに反映されます。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::CalendarView</name>
    <message>
        <source>Calendar of workouts</source>
        <translation>ワークアウトのカレンダー</translation>
    </message>
</context>
<context>
    <name>debrief::ui::CorrectionsCard</name>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>A race is followed by days of recovery.</source>
        <translation>レースのあとは、回復のための日が続きます。</translation>
    </message>
    <message>
        <source>Choose a pair, or type the name of a new one.</source>
        <translation>シューズを選ぶか、新しいシューズの名前を入力します。</translation>
    </message>
    <message>
        <source>Takes back what you changed of the recording. Your note, effort, shoes and the like stay.</source>
        <translation>記録への変更を取り消します。メモ、きつさ、シューズなどは残ります。</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>終了位置</translation>
    </message>
    <message>
        <source>A time from the recording&apos;s start, such as 41:30. You can also drag over a stretch in Charts.</source>
        <translation>41:30 のように記録開始からの時間を入力します。「グラフ」で区間をドラッグして指定することもできます。</translation>
    </message>
    <message>
        <source>Type a time such as 41:30 or 1:05:00, or leave the field empty.</source>
        <translation>41:30 や 1:05:00 のように時間を入力するか、空欄にしてください。</translation>
    </message>
    <message>
        <source>This was a race</source>
        <translation>レースだった</translation>
    </message>
    <message>
        <source>Shoes</source>
        <translation>シューズ</translation>
    </message>
    <message>
        <source>Back to as recorded</source>
        <translation>記録どおりに戻す</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自動：%1</translation>
    </message>
</context>
<context>
    <name>debrief::ui::FieldEditor</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>debrief::ui::MapTiles</name>
    <message>
        <source>The map server sent a picture that cannot be read.</source>
        <translation>地図サーバーから届いた画像を読み取れません。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::MomentList</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Size of the change</source>
        <translation>変化の大きさ</translation>
    </message>
    <message>
        <source>Any cause</source>
        <translation>すべての原因</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>すべての大きさ</translation>
    </message>
    <message>
        <source>Medium or large</source>
        <translation>中または大</translation>
    </message>
    <message>
        <source>Running dynamics</source>
        <translation>ランニングダイナミクス</translation>
    </message>
    <message>
        <source>Cadence and stride</source>
        <translation>ピッチと歩幅</translation>
    </message>
    <message>
        <source>No change matches. Try another cause or size.</source>
        <translation>該当する変化はありません。原因や大きさを変えてみてください。</translation>
    </message>
    <message>
        <source>Changes of gait</source>
        <translation>フォームの変化</translation>
    </message>
    <message>
        <source>No change stood out. The warm-up, repeats and small changes with hills or pace are not listed.</source>
        <translation>目立った変化はありません。ウォームアップ、インターバルの反復、坂やペースによる小さな変化は表示しません。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::NoteEditor</name>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>How did it feel? Search finds whatever you write here.</source>
        <translation>感触はどうでしたか？ ここに書いた内容は検索できます。</translation>
    </message>
    <message>
        <source>A note holds %1 characters at most, so the rest was left out.</source>
        <translation>メモは%1文字までのため、超えた分は省きました。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::NumberField</name>
    <message>
        <source>Type a number from %1 to %2, or leave the field empty.</source>
        <translation>%1～%2の数値を入力するか、空欄にしてください。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::PlanActions</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Bring a session here</source>
        <translation>この日にメニューを移す</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Skip this session</source>
        <translation>このメニューをスキップ</translation>
    </message>
    <message>
        <source>Block this day</source>
        <translation>この日を予定ありにする</translation>
    </message>
    <message>
        <source>Block days…</source>
        <translation>予定ありの日…</translation>
    </message>
    <message>
        <source>Take back my change</source>
        <translation>変更を取り消す</translation>
    </message>
    <message>
        <source>Swapped: %1 and %2</source>
        <translation>入れ替えました：%1と%2</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>スキップしました：%1</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>予定ありにしました：%1</translation>
    </message>
    <message>
        <source>Back to the plan: %1</source>
        <translation>元のプランに戻しました：%1</translation>
    </message>
    <message>
        <source>Sending to your watch</source>
        <translation>ウォッチに送信中</translation>
    </message>
    <message>
        <source>Save the workout</source>
        <translation>ワークアウトを保存</translation>
    </message>
    <message>
        <source>Save the plan as a calendar</source>
        <translation>プランをカレンダーとして保存</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::PlanGrid</name>
    <message>
        <source>The weeks to come</source>
        <translation>これからの週</translation>
    </message>
    <message>
        <source>The arrows choose a day. Enter offers to move, skip or block it.</source>
        <translation>矢印キーで日を選びます。Enterキーで移動、スキップ、予定ありの設定ができます。</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>週</translation>
    </message>
</context>
<context>
    <name>debrief::ui::RouteMap</name>
    <message>
        <source>Map of the route</source>
        <translation>コースの地図</translation>
    </message>
    <message>
        <source>The arrow keys move the map, + and - zoom, and 0 shows the whole route.</source>
        <translation>矢印キーで移動、+と-で拡大・縮小、0でコース全体を表示します。</translation>
    </message>
</context>
<context>
    <name>debrief::ui::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>debrief::ui::Syncer</name>
    <message>
        <source>Sync</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>Sync details</source>
        <translation>同期の詳細</translation>
    </message>
    <message>
        <source>Disconnecting %1</source>
        <translation>%1の接続を解除中</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>同期中</translation>
    </message>
    <message>
        <source>Connect again…</source>
        <translation>再接続…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Puts the next seven days on your calendar at intervals.icu, which can pass them to your watch.</source>
        <translation>今後7日間をintervals.icuのカレンダーに登録します。そこからウォッチに転送できます。</translation>
    </message>
    <message>
        <source>Connect Garmin, intervals.icu or Oura first.</source>
        <translation>先にGarmin、intervals.icu、Ouraのいずれかを接続してください。</translation>
    </message>
    <message>
        <source>Sending to intervals.icu</source>
        <translation>intervals.icuに送信中</translation>
    </message>
</context>
<context>
    <name>debrief::ui::UndoHistory</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>That is undone.</source>
        <translation>元に戻しました。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
</context>
<context>
    <name>debrief::ui::WeekBars</name>
    <message>
        <source>Distance in each week of the plan</source>
        <translation>プランの週ごとの距離</translation>
    </message>
</context>
<context>
    <name>debrief::ui::WorkoutList</name>
    <message>
        <source>Workouts</source>
        <translation>ワークアウト</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>種目</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>No workout matches</source>
        <translation>該当するワークアウトがありません</translation>
    </message>
    <message>
        <source>Try other words, or another sport.</source>
        <translation>別の言葉や種目で試してみてください。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>All sports</source>
        <translation>すべての種目</translation>
    </message>
    <message>
        <source>Search titles, notes, kinds, dates and distances</source>
        <translation>タイトル、メモ、種類、日付、距離で検索</translation>
    </message>
    <message>
        <source>Words of a title or a note, a kind, shoes, a date or a distance. Try “tempo May 2025” or “&gt;20 km”.</source>
        <translation>タイトルやメモの言葉、種類、シューズ、日付、距離で検索できます。「テンポ 2025年5月」や「&gt;20 km」を試してください。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Use this database instead of your own.</source>
        <translation>いつものデータベースの代わりに、このデータベースを使います。</translation>
    </message>
    <message>
        <source>Show a simulated athlete, in a throwaway database.</source>
        <translation>一時的なデータベースで、架空のアスリートを表示します。</translation>
    </message>
    <message>
        <source>A coach for runners and triathletes.</source>
        <translation>ランナーとトライアスリートのためのコーチ。</translation>
    </message>
    <message>
        <source>Files, folders or archives to import.</source>
        <translation>インポートするファイル、フォルダー、アーカイブ。</translation>
    </message>
    <message>
        <source>The demo takes no files. Leave out --demo to import them.</source>
        <translation>デモではファイルを指定できません。インポートするには --demo を外してください。</translation>
    </message>
</context>
</TS>
