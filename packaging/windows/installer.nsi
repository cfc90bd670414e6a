; The Windows installer. installer.py defines VERSION, BUNDLE and SETUP.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel admin
AllowSkipFiles off

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Dealer Console"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\dealer-console"
!define COULD_NOT_RUN 2

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${SETUP}"
InstallDir "$PROGRAMFILES64\${NAME}"
InstallDirRegKey HKLM "${KEY}" InstallLocation

Var Table
Var TableField

!define MUI_ICON dealer-console.ico
!define MUI_UNICON dealer-console.ico
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfInstalled
!insertmacro MUI_PAGE_DIRECTORY
Page custom AskForTable TakeTable
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include words.nsh

!macro Refuse why
    MessageBox MB_OK|MB_ICONEXCLAMATION "${why}" /SD IDOK
    SetErrorLevel ${COULD_NOT_RUN}
    Quit
!macroend

; Windows lets nobody write to a program that is running.
!macro RefuseIfRunning program
    ${If} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${If} ${Errors}
            !insertmacro Refuse "$(StillOpen)"
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

; Only what was installed: the folder may hold other things. An old version's libraries must go too.
!macro RemoveProgram
    !insertmacro RefuseIfRunning "${PROGRAM}"
    !insertmacro RefuseIfRunning "$INSTDIR\dealer-console.exe"
    SetShellVarContext all
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\dealer-console.exe"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$SMSTARTUP\${NAME}.lnk"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        !insertmacro Refuse "$(TooOld)"
    ${EndIf}
    ; An upgrade keeps its table, unless /KIOSK= names another or none.
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/KIOSK=" $Table
    ${If} ${Errors}
        ReadRegStr $Table HKLM "${KEY}" KioskTable
    ${EndIf}
FunctionEnd

Function SkipIfInstalled
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        Abort
    ${EndIf}
FunctionEnd

Function AskForTable
    !insertmacro MUI_HEADER_TEXT "$(KioskTitle)" ""
    nsDialogs::Create 1018
    Pop $0
    ${NSD_CreateLabel} 0 0 100% 44u "$(KioskText)"
    Pop $0
    ${NSD_CreateText} 0 48u 40% 13u $Table
    Pop $TableField
    ${NSD_SetFocus} $TableField
    nsDialogs::Show
FunctionEnd

Function TakeTable
    ${NSD_GetText} $TableField $Table
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${BUNDLE}\*"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    ${If} $Table != ""
        CreateShortcut "$SMSTARTUP\${NAME}.lnk" "${PROGRAM}" '--kiosk --table "$Table"'
    ${EndIf}

    WriteRegStr HKLM "${KEY}" KioskTable $Table
    WriteRegStr HKLM "${KEY}" DisplayName "${NAME}"
    WriteRegStr HKLM "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKLM "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKLM "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKLM "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKLM "${KEY}" NoModify 1
    WriteRegDWORD HKLM "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKLM "${KEY}"
SectionEnd
