<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AccountExport</name>
    <message numerus="yes">
        <source>%n workout(s) without a start or a duration had to be left out.</source>
        <translation>
            <numerusform>%n workout without a start or a duration had to be left out.</numerusform>
            <numerusform>%n workouts without a start or a duration had to be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message numerus="yes">
        <source>Only %n workout(s) in the last four weeks.</source>
        <translation>
            <numerusform>Only %n workout in the last four weeks.</numerusform>
            <numerusform>Only %n workouts in the last four weeks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 because you are easing back in after %n day(s) off.</source>
        <translation>
            <numerusform>%1 because you are easing back in after %n day off.</numerusform>
            <numerusform>%1 because you are easing back in after %n days off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 because you are tapering, with %n day(s) to your race.</source>
        <translation>
            <numerusform>%1 because you are tapering, with %n day to your race.</numerusform>
            <numerusform>%1 because you are tapering, with %n days to your race.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 because you are easing back in after %n day(s) without a run.</source>
        <translation>
            <numerusform>%1 because you are easing back in after %n day without a run.</numerusform>
            <numerusform>%1 because you are easing back in after %n days without a run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 because you race in %n day(s).</source>
        <translation>
            <numerusform>%1 because you race in %n day.</numerusform>
            <numerusform>%1 because you race in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppleHealth</name>
    <message numerus="yes">
        <source>%n record(s) with a date, value or unit that Debrief cannot read went unused.</source>
        <translation>
            <numerusform>%n record with a date, value or unit that Debrief cannot read went unused.</numerusform>
            <numerusform>%n records with a date, value or unit that Debrief cannot read went unused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n workout(s), the route is missing or cannot be read. Routes belong in the folder workout-routes, beside this file.</source>
        <translation>
            <numerusform>For %n workout, the route is missing or cannot be read. Routes belong in the folder workout-routes, beside this file.</numerusform>
            <numerusform>For %n workouts, the route is missing or cannot be read. Routes belong in the folder workout-routes, beside this file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>The database holds %n damaged workout file(s), so the earlier backup was kept. Import your files again to mend that, or choose another name.</source>
        <translation>
            <numerusform>The database holds %n damaged workout file, so the earlier backup was kept. Import your files again to mend that, or choose another name.</numerusform>
            <numerusform>The database holds %n damaged workout files, so the earlier backup was kept. Import your files again to mend that, or choose another name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup holds %n damaged workout file(s), so nothing was changed. Choose another backup, or restore this one into a new database.</source>
        <translation>
            <numerusform>The backup holds %n damaged workout file, so nothing was changed. Choose another backup, or restore this one into a new database.</numerusform>
            <numerusform>The backup holds %n damaged workout files, so nothing was changed. Choose another backup, or restore this one into a new database.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup held %n damaged workout file(s). Import your files again to mend that.</source>
        <translation>
            <numerusform>The backup held %n damaged workout file. Import your files again to mend that.</numerusform>
            <numerusform>The backup held %n damaged workout files. Import your files again to mend that.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BackupActions</name>
    <message numerus="yes">
        <source>Exported %n workout(s) to %1.</source>
        <translation>
            <numerusform>Exported %n workout to %1.</numerusform>
            <numerusform>Exported %n workouts to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardWording</name>
    <message numerus="yes">
        <source>The model&apos;s wording of %n card(s) failed the fact check.</source>
        <translation>
            <numerusform>The model&apos;s wording of %n card failed the fact check.</numerusform>
            <numerusform>The model&apos;s wording of %n cards failed the fact check.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>Exported %n workout(s) to %1.</source>
        <translation>
            <numerusform>Exported %n workout to %1.</numerusform>
            <numerusform>Exported %n workouts to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletedSection</name>
    <message numerus="yes">
        <source>%n deleted workout(s) can be restored.</source>
        <translation>
            <numerusform>%n deleted workout can be restored.</numerusform>
            <numerusform>%n deleted workouts can be restored.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DemoAthlete</name>
    <message numerus="yes">
        <source>The demo athlete can have from 1 to %n year(s) of training.</source>
        <translation>
            <numerusform>The demo athlete can have from 1 to %n year of training.</numerusform>
            <numerusform>The demo athlete can have from 1 to %n years of training.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message numerus="yes">
        <source>A workout lasts from one minute to %n day(s).</source>
        <translation>
            <numerusform>A workout lasts from one minute to %n day.</numerusform>
            <numerusform>A workout lasts from one minute to %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExplanationWords</name>
    <message numerus="yes">
        <source>Your usual is the middle of your last %n workout(s) with efforts of about this length.</source>
        <translation>
            <numerusform>Your usual is the middle of your last %n workout with efforts of about this length.</numerusform>
            <numerusform>Your usual is the middle of your last %n workouts with efforts of about this length.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>All was exported except %n damaged file(s) in the database.</source>
        <translation>
            <numerusform>All was exported except %n damaged file in the database.</numerusform>
            <numerusform>All was exported except %n damaged files in the database.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileWalker</name>
    <message numerus="yes">
        <source>Archives are nested deeper than the limit of %n level(s).</source>
        <translation>
            <numerusform>Archives are nested deeper than the limit of %n level.</numerusform>
            <numerusform>Archives are nested deeper than the limit of %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FitDecoder</name>
    <message numerus="yes">
        <source>The file states an activity longer than the limit of %n day(s).</source>
        <translation>
            <numerusform>The file states an activity longer than the limit of %n day.</numerusform>
            <numerusform>The file states an activity longer than the limit of %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FitnessPage</name>
    <message numerus="yes">
        <source>Form needs more than %n day(s) of history.</source>
        <translation>
            <numerusform>Form needs more than %n day of history.</numerusform>
            <numerusform>Form needs more than %n days of history.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FlagWords</name>
    <message numerus="yes">
        <source>%n day(s) without one</source>
        <translation>
            <numerusform>%n day without one</numerusform>
            <numerusform>%n days without one</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormPanel</name>
    <message numerus="yes">
        <source>These need more than %n day(s) of training. Import older workouts, or keep going.</source>
        <translation>
            <numerusform>These need more than %n day of training. Import older workouts, or keep going.</numerusform>
            <numerusform>These need more than %n days of training. Import older workouts, or keep going.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GaitWords</name>
    <message numerus="yes">
        <source>It takes %n minute(s) of running, not counting walks, to tell whether gait fades.</source>
        <translation>
            <numerusform>It takes %n minute of running, not counting walks, to tell whether gait fades.</numerusform>
            <numerusform>It takes %n minutes of running, not counting walks, to tell whether gait fades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The second half had %n spell(s) of tired gait. When you feel one, ease off for a minute and keep your steps quick.</source>
        <translation>
            <numerusform>The second half had %n spell of tired gait. When you feel one, ease off for a minute and keep your steps quick.</numerusform>
            <numerusform>The second half had %n spells of tired gait. When you feel one, ease off for a minute and keep your steps quick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your gait got worse %n time(s) with no cause in pace or hills. Think of footing, wind or a loose sensor; if something hurt, ease off.</source>
        <translation>
            <numerusform>Your gait got worse %n time with no cause in pace or hills. Think of footing, wind or a loose sensor; if something hurt, ease off.</numerusform>
            <numerusform>Your gait got worse %n times with no cause in pace or hills. Think of footing, wind or a loose sensor; if something hurt, ease off.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoalHeader</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeartRateWords</name>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) above your usual %1, alongside the stronger effort.</source>
        <translation>
            <numerusform>Heart rate was %n beat above your usual %1, alongside the stronger effort.</numerusform>
            <numerusform>Heart rate was %n beats above your usual %1, alongside the stronger effort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) above your usual %1.</source>
        <translation>
            <numerusform>Heart rate was %n beat above your usual %1.</numerusform>
            <numerusform>Heart rate was %n beats above your usual %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) below your usual %1, alongside the gentler effort.</source>
        <translation>
            <numerusform>Heart rate was %n beat below your usual %1, alongside the gentler effort.</numerusform>
            <numerusform>Heart rate was %n beats below your usual %1, alongside the gentler effort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heart rate was %n beat(s) below your usual %1.</source>
        <translation>
            <numerusform>Heart rate was %n beat below your usual %1.</numerusform>
            <numerusform>Heart rate was %n beats below your usual %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>Skipped %n file(s) of Garmin&apos;s export with all-day monitoring, settings and the like.</source>
        <translation>
            <numerusform>Skipped %n file of Garmin&apos;s export with all-day monitoring, settings and the like.</numerusform>
            <numerusform>Skipped %n files of Garmin&apos;s export with all-day monitoring, settings and the like.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read sleep and wellness for %n day(s).</source>
        <translation>
            <numerusform>Read sleep and wellness for %n day.</numerusform>
            <numerusform>Read sleep and wellness for %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The files of %n workout(s) that this export lists did not come with it.</source>
        <translation>
            <numerusform>The files of %n workout that this export lists did not come with it.</numerusform>
            <numerusform>The files of %n workouts that this export lists did not come with it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDetails</name>
    <message numerus="yes">
        <source>%n file(s) failed</source>
        <translation>
            <numerusform>%n file failed</numerusform>
            <numerusform>%n files failed</numerusform>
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
        <source>%n file(s) skipped</source>
        <translation>
            <numerusform>%n file skipped</numerusform>
            <numerusform>%n files skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IntervalsCalendar</name>
    <message numerus="yes">
        <source>Sent %n session(s) to intervals.icu.</source>
        <translation>
            <numerusform>Sent %n session to intervals.icu.</numerusform>
            <numerusform>Sent %n sessions to intervals.icu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n new or changed session(s) to intervals.icu.</source>
        <translation>
            <numerusform>Sent %n new or changed session to intervals.icu.</numerusform>
            <numerusform>Sent %n new or changed sessions to intervals.icu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n session(s) that left the plan.</source>
        <translation>
            <numerusform>Removed %n session that left the plan.</numerusform>
            <numerusform>Removed %n sessions that left the plan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IntervalsWorkouts</name>
    <message numerus="yes">
        <source>intervals.icu is not allowed to pass on %n workout(s) that it has from Strava. Link your watch to intervals.icu directly, or import Strava&apos;s export.</source>
        <translation>
            <numerusform>intervals.icu is not allowed to pass on %n workout that it has from Strava. Link your watch to intervals.icu directly, or import Strava&apos;s export.</numerusform>
            <numerusform>intervals.icu is not allowed to pass on %n workouts that it has from Strava. Link your watch to intervals.icu directly, or import Strava&apos;s export.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LeadWords</name>
    <message numerus="yes">
        <source>Come back gently: %n easy minute(s), and only if you feel well.</source>
        <translation>
            <numerusform>Come back gently: %n easy minute, and only if you feel well.</numerusform>
            <numerusform>Come back gently: %n easy minutes, and only if you feel well.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you are still recovering from your race.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: you are still recovering from your race.</numerusform>
            <numerusform>Keep it to %n easy minutes: you are still recovering from your race.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start again with %n easy minute(s).</source>
        <translation>
            <numerusform>Start again with %n easy minute.</numerusform>
            <numerusform>Start again with %n easy minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go easy for %n minute(s): two demanding days in a row would cost more than they give.</source>
        <translation>
            <numerusform>Go easy for %n minute: two demanding days in a row would cost more than they give.</numerusform>
            <numerusform>Go easy for %n minutes: two demanding days in a row would cost more than they give.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you are carrying a lot of fatigue.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: you are carrying a lot of fatigue.</numerusform>
            <numerusform>Keep it to %n easy minutes: you are carrying a lot of fatigue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): this week is already your biggest in six.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: this week is already your biggest in six.</numerusform>
            <numerusform>Keep it to %n easy minutes: this week is already your biggest in six.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): your HRV has been low for several nights.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: your HRV has been low for several nights.</numerusform>
            <numerusform>Keep it to %n easy minutes: your HRV has been low for several nights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): much of this week has been hard already.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: much of this week has been hard already.</numerusform>
            <numerusform>Keep it to %n easy minutes: much of this week has been hard already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you have been short of sleep this week.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: you have been short of sleep this week.</numerusform>
            <numerusform>Keep it to %n easy minutes: you have been short of sleep this week.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): your resting heart rate is up.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: your resting heart rate is up.</numerusform>
            <numerusform>Keep it to %n easy minutes: your resting heart rate is up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): your long run was a big step up.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: your long run was a big step up.</numerusform>
            <numerusform>Keep it to %n easy minutes: your long run was a big step up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are fresh, so %n easy minute(s) would do no harm.</source>
        <translation>
            <numerusform>You are fresh, so %n easy minute would do no harm.</numerusform>
            <numerusform>You are fresh, so %n easy minutes would do no harm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep it to %n easy minute(s): you are still finding your legs after the break.</source>
        <translation>
            <numerusform>Keep it to %n easy minute: you are still finding your legs after the break.</numerusform>
            <numerusform>Keep it to %n easy minutes: you are still finding your legs after the break.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You do not feel good, so keep it to %n easy minute(s), or leave it.</source>
        <translation>
            <numerusform>You do not feel good, so keep it to %n easy minute, or leave it.</numerusform>
            <numerusform>You do not feel good, so keep it to %n easy minutes, or leave it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No running. %n easy minute(s) of this are fine only if it does not hurt.</source>
        <translation>
            <numerusform>No running. %n easy minute of this is fine only if it does not hurt.</numerusform>
            <numerusform>No running. %n easy minutes of this are fine only if it does not hurt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pain has eased: try %n easy minute(s), and stop if it returns.</source>
        <translation>
            <numerusform>The pain has eased: try %n easy minute, and stop if it returns.</numerusform>
            <numerusform>The pain has eased: try %n easy minutes, and stop if it returns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have reported pain, so nothing hard or long: %n easy minute(s), and stop if it grows.</source>
        <translation>
            <numerusform>You have reported pain, so nothing hard or long: %n easy minute, and stop if it grows.</numerusform>
            <numerusform>You have reported pain, so nothing hard or long: %n easy minutes, and stop if it grows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message numerus="yes">
        <source>%1 seems linked to %2 in the raw figures, but not beyond chance once effort, hills, heat and fitness are allowed for, over %n workout(s).</source>
        <translation>
            <numerusform>%1 seems linked to %2 in the raw figures, but not beyond chance once effort, hills, heat and fitness are allowed for, over %n workout.</numerusform>
            <numerusform>%1 seems linked to %2 in the raw figures, but not beyond chance once effort, hills, heat and fitness are allowed for, over %n workouts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has not predicted %2 over %n workout(s).</source>
        <translation>
            <numerusform>%1 has not predicted %2 over %n workout.</numerusform>
            <numerusform>%1 has not predicted %2 over %n workouts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is known for %n workout(s); judging it takes %2 comparable ones.</source>
        <translation>
            <numerusform>%1 is known for %n workout; judging it takes %2 comparable ones.</numerusform>
            <numerusform>%1 is known for %n workouts; judging it takes %2 comparable ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Debrief tested %n factor(s). That is common, and a small effect can take a year to show.</source>
        <translation>
            <numerusform>Debrief tested %n factor. That is common, and a small effect can take a year to show.</numerusform>
            <numerusform>Debrief tested %n factors. That is common, and a small effect can take a year to show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Debrief tested %n factor(s), allowing for effort, hills, heat and your changing fitness.</source>
        <translation>
            <numerusform>Debrief tested %n factor, allowing for effort, hills, heat and your changing fitness.</numerusform>
            <numerusform>Debrief tested %n factors, allowing for effort, hills, heat and your changing fitness.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message numerus="yes">
        <source>The server offers %n model(s). Choose one from the list.</source>
        <translation>
            <numerusform>The server offers %n model. Choose one from the list.</numerusform>
            <numerusform>The server offers %n models. Choose one from the list.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutlookWords</name>
    <message numerus="yes">
        <source>Based on %n workout(s) in four weeks. Usual is your own range over the two months before this week.</source>
        <translation>
            <numerusform>Based on %n workout in four weeks. Usual is your own range over the two months before this week.</numerusform>
            <numerusform>Based on %n workouts in four weeks. Usual is your own range over the two months before this week.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, with %n day(s) to go.</source>
        <translation>
            <numerusform>%1 on %2, with %n day to go.</numerusform>
            <numerusform>%1 on %2, with %n days to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compared with %n fast run(s) of about this distance. So few show what has worked, not what is needed.</source>
        <translation>
            <numerusform>Compared with %n fast run of about this distance. So few show what has worked, not what is needed.</numerusform>
            <numerusform>Compared with %n fast runs of about this distance. So few show what has worked, not what is needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, as it looked %n day(s) before.</source>
        <translation>
            <numerusform>%1 on %2, as it looked %n day before.</numerusform>
            <numerusform>%1 on %2, as it looked %n days before.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PerformanceWords</name>
    <message numerus="yes">
        <source>%n recording(s) close together are reviewed as one.</source>
        <translation>
            <numerusform>%n recording close together are reviewed as one.</numerusform>
            <numerusform>%n recordings close together are reviewed as one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanFiles</name>
    <message numerus="yes">
        <source>Copied %n workout(s) to %1.</source>
        <translation>
            <numerusform>Copied %n workout to %1.</numerusform>
            <numerusform>Copied %n workouts to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Polar</name>
    <message numerus="yes">
        <source>%n night(s) without a date had to be left out.</source>
        <translation>
            <numerusform>%n night without a date had to be left out.</numerusform>
            <numerusform>%n nights without a date had to be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PredictionWords</name>
    <message numerus="yes">
        <source>It allows for %n day(s) without a run.</source>
        <translation>
            <numerusform>It allows for %n day without a run.</numerusform>
            <numerusform>It allows for %n days without a run.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RangePicker</name>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n year</numerusform>
            <numerusform>%n years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s)</source>
        <translation>
            <numerusform>%n month</numerusform>
            <numerusform>%n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s)</source>
        <translation>
            <numerusform>%n week</numerusform>
            <numerusform>%n weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepairWords</name>
    <message numerus="yes">
        <source>%n jump(s) of the GPS did not count.</source>
        <translation>
            <numerusform>%n jump of the GPS did not count.</numerusform>
            <numerusform>%n jumps of the GPS did not count.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepeatWords</name>
    <message numerus="yes">
        <source>You did %n more effort(s) beside the set.</source>
        <translation>
            <numerusform>You did %n more effort beside the set.</numerusform>
            <numerusform>You did %n more efforts beside the set.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultFigures</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message numerus="yes">
        <source>%n workout(s) selected</source>
        <translation>
            <numerusform>%n workout selected</numerusform>
            <numerusform>%n workouts selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n workout(s)</source>
        <translation>
            <numerusform>%n workout</numerusform>
            <numerusform>%n workouts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusWords</name>
    <message numerus="yes">
        <source>Debrief is still learning your training. Fitness and form appear in %n day(s).</source>
        <translation>
            <numerusform>Debrief is still learning your training. Fitness and form appear in %n day.</numerusform>
            <numerusform>Debrief is still learning your training. Fitness and form appear in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) in seven days; your usual is %1.</source>
        <translation>
            <numerusform>%n workout in seven days; your usual is %1.</numerusform>
            <numerusform>%n workouts in seven days; your usual is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) in seven days, of %1 planned. There is nothing to make up.</source>
        <translation>
            <numerusform>%n workout in seven days, of %1 planned. There is nothing to make up.</numerusform>
            <numerusform>%n workouts in seven days, of %1 planned. There is nothing to make up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workout(s) in seven days, of %1 planned.</source>
        <translation>
            <numerusform>%n workout in seven days, of %1 planned.</numerusform>
            <numerusform>%n workouts in seven days, of %1 planned.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sync</name>
    <message numerus="yes">
        <source>%n new workout(s)</source>
        <translation>
            <numerusform>%n new workout</numerusform>
            <numerusform>%n new workouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n night(s)</source>
        <translation>
            <numerusform>%n night</numerusform>
            <numerusform>%n nights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of sleep and recovery</source>
        <translation>
            <numerusform>%n day of sleep and recovery</numerusform>
            <numerusform>%n days of sleep and recovery</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Row %1 was left out: it has %n cell(s), and the header has %2.</source>
        <translation>
            <numerusform>Row %1 was left out: it has %n cell, and the header has %2.</numerusform>
            <numerusform>Row %1 was left out: it has %n cells, and the header has %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %n more such fault(s).</source>
        <translation>
            <numerusform>The table has %n more such fault.</numerusform>
            <numerusform>The table has %n more such faults.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message numerus="yes">
        <source>Based on %n workout(s) since %1.</source>
        <translation>
            <numerusform>Based on %n workout since %1.</numerusform>
            <numerusform>Based on %n workouts since %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThresholdWords</name>
    <message numerus="yes">
        <source>From power and heart rate in your last %n ride(s).</source>
        <translation>
            <numerusform>From power and heart rate in your last %n ride.</numerusform>
            <numerusform>From power and heart rate in your last %n rides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From pace and heart rate in your last %n run(s).</source>
        <translation>
            <numerusform>From pace and heart rate in your last %n run.</numerusform>
            <numerusform>From pace and heart rate in your last %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the everyday power of your last %n ride(s).</source>
        <translation>
            <numerusform>From the everyday power of your last %n ride.</numerusform>
            <numerusform>From the everyday power of your last %n rides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the everyday pace of your last %n workout(s).</source>
        <translation>
            <numerusform>From the everyday pace of your last %n workout.</numerusform>
            <numerusform>From the everyday pace of your last %n workouts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the highest heart rates of %n workout(s).</source>
        <translation>
            <numerusform>From the highest heart rates of %n workout.</numerusform>
            <numerusform>From the highest heart rates of %n workouts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ThresholdsSection</name>
    <message numerus="yes">
        <source>Show %n older value(s)</source>
        <translation>
            <numerusform>Show %n older value</numerusform>
            <numerusform>Show %n older values</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TodayStrip</name>
    <message numerus="yes">
        <source>%n day(s) to %1</source>
        <translation>
            <numerusform>%n day to %1</numerusform>
            <numerusform>%n days to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkoutActions</name>
    <message numerus="yes">
        <source>Corrected in %n workout(s): %1</source>
        <translation>
            <numerusform>Corrected in %n workout: %1</numerusform>
            <numerusform>Corrected in %n workouts: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n workout(s).</source>
        <translation>
            <numerusform>Deleted %n workout.</numerusform>
            <numerusform>Deleted %n workouts.</numerusform>
        </translation>
    </message>
</context>
</TS>
