; The Windows installer: for one user, so it needs no administrator. release.py defines APP, ICON,
; OUTPUT, VERSION and TYPES, a file that applies the macro named by ACTION to each readable suffix.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Skimlight"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skimlight"

!define CLASSES "Software\Classes"
!define DOCUMENT "Skimlight.Document"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skimlight"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\skimlight.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; OpenWithProgids adds to the "Open with" menu and leaves the type's default program alone.
!macro Offer suffix
  WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${DOCUMENT}" ""
!macroend

!macro Withdraw suffix
  DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${DOCUMENT}"
!macroend

; Windows won't delete a running program, which keeps us from removing the libraries under it.
!macro DeleteProgram name
  ${Do}
    Delete "$INSTDIR\${name}"
    ${IfNot} ${FileExists} "$INSTDIR\${name}"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Close Skimlight, then try again." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro DeleteApp
  !insertmacro DeleteProgram skimlight.exe
  !insertmacro DeleteProgram skimlight-cli.exe
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

Section
  ${If} ${FileExists} "$INSTDIR\skimlight-cli.exe"
    !insertmacro DeleteApp
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Skimlight.lnk" "$INSTDIR\skimlight.exe"

  WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\shell\open\command" "" '"$INSTDIR\skimlight.exe" "%1"'
  !define /redef ACTION Offer
  !include "${TYPES}"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Skimlight"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\skimlight.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; The user's list, pins and settings stay.
Section Uninstall
  !insertmacro DeleteApp
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Skimlight.lnk"

  !define /redef ACTION Withdraw
  !include "${TYPES}"
  DeleteRegKey HKCU "${CLASSES}\${DOCUMENT}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
