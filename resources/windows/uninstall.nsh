; Takes back install.nsh. The athlete's log stays.
DeleteRegKey SHCTX "Software\Classes\Debrief.Workout"
DeleteRegValue SHCTX "Software\Classes\.fit\OpenWithProgids" "Debrief.Workout"
DeleteRegValue SHCTX "Software\Classes\.tcx\OpenWithProgids" "Debrief.Workout"
DeleteRegValue SHCTX "Software\Classes\.gpx\OpenWithProgids" "Debrief.Workout"
System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
