; Offers Debrief for workout files, and takes none from a program that the athlete has chosen.
WriteRegStr SHCTX "Software\Classes\Debrief.Workout" "" "Workout"
WriteRegStr SHCTX "Software\Classes\Debrief.Workout\DefaultIcon" "" "$INSTDIR\bin\debrief.exe,0"
WriteRegStr SHCTX "Software\Classes\Debrief.Workout\shell\open\command" "" '"$INSTDIR\bin\debrief.exe" "%1"'
WriteRegStr SHCTX "Software\Classes\.fit\OpenWithProgids" "Debrief.Workout" ""
WriteRegStr SHCTX "Software\Classes\.tcx\OpenWithProgids" "Debrief.Workout" ""
WriteRegStr SHCTX "Software\Classes\.gpx\OpenWithProgids" "Debrief.Workout" ""
; SHCNE_ASSOCCHANGED, so that Explorer notices.
System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
