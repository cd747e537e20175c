; Installs for one user, so it needs no administrator. It is given VERSION, FILES and OUTPUT.
Target amd64-unicode
!include MUI2.nsh

Name Triptych
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Triptych"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Triptych"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON triptych.ico
!define MUI_UNICON triptych.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\triptych.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro DescribeKind kind description
  WriteRegStr HKCU "${CLASSES}\${kind}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\${kind}\DefaultIcon" "" "$INSTDIR\triptych.exe,0"
  WriteRegStr HKCU "${CLASSES}\${kind}\shell\open\command" "" '"$INSTDIR\triptych.exe" --from-desktop "%1"'
!macroend

; Another program may have taken the extension since.
!macro Release extension kind
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ${If} $0 == "${kind}"
    DeleteRegKey HKCU "${CLASSES}\${extension}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${kind}"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Triptych.lnk" "$INSTDIR\triptych.exe"

  !insertmacro DescribeKind Triptych.Lecture "Triptych lecture"
  !insertmacro DescribeKind Triptych.HexRecord "Hex game record"
  WriteRegStr HKCU "${CLASSES}\.triptych" "" Triptych.Lecture
  WriteRegStr HKCU "${CLASSES}\.hsgf" "" Triptych.HexRecord
  ; Go records end in .sgf too, so there Triptych only joins the list under "Open with".
  WriteRegStr HKCU "${CLASSES}\.sgf\OpenWithProgids" Triptych.HexRecord ""
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName Triptych
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\triptych.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only our own files go, since the user may have saved lectures in the folder.
Section Uninstall
  Delete "$INSTDIR\triptych.exe"
  Delete "$INSTDIR\triptych.com"
  Delete "$INSTDIR\triptych-licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Triptych.lnk"

  !insertmacro Release .triptych Triptych.Lecture
  !insertmacro Release .hsgf Triptych.HexRecord
  DeleteRegValue HKCU "${CLASSES}\.sgf\OpenWithProgids" Triptych.HexRecord
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
