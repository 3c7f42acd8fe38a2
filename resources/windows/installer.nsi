; Installs for the current user, so that no administrator is needed. Takes VERSION, FOLDER and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name Boardmark
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Boardmark"

!define CLASSES "Software\Classes"
!define TYPE "Boardmark.Record"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Boardmark"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!define MUI_ICON ..\icons\boardmark.ico
!define MUI_UNICON ..\icons\boardmark.ico
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

; Adds to "Open with", and leaves the default program as it is.
!macro OfferFor SUFFIX
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${TYPE}" ""
!macroend
!macro WithdrawFrom SUFFIX
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${SUFFIX}"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Boardmark.lnk" "$INSTDIR\boardmark.exe"

    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\boardmark.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\boardmark.exe" "%1"'
    !insertmacro OfferFor .sgf
    !insertmacro OfferFor .pgn

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Boardmark
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\boardmark.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Settings and unsaved work stay.
Section Uninstall
    !include "${FOLDER}/../installed.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Boardmark.lnk"
    !insertmacro WithdrawFrom .sgf
    !insertmacro WithdrawFrom .pgn
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
