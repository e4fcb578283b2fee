; The installer for one user. installer.py defines the names in capitals that this file does not.
Target amd64-unicode
SetCompressor ${COMPRESSOR} ; not solid, which would unpack it all into the temporary folder first
SetCompress ${COMPRESS}
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh
!include WinVer.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\VanThu"
!define CLASSES "Software\Classes"
!define WINDOW "$INSTDIR\bin\vanthuw.exe"
!define UNINSTALLER "$INSTDIR\go-cai-dat.exe"

Name "Văn Thư"
OutFile "${OUTPUT}"
BrandingText "Văn Thư ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\VanThu"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_PAGE_HEADER_TEXT "Cài đặt Văn Thư ${VERSION}"
!define MUI_PAGE_HEADER_SUBTEXT "Không cần mạng hay quyền quản trị máy."
!define MUI_DIRECTORYPAGE_TEXT_TOP "Văn Thư sẽ được cài vào thư mục dưới đây, cho riêng tài khoản Windows này. \
    Nếu máy đã có bản cũ, bản mới sẽ thay vào đó; sổ và các văn bản vẫn còn nguyên.$\n$\n\
    Giấy phép của chương trình và các thư viện đi kèm nằm trong thư mục con licences."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Đã cài xong Văn Thư"
!define MUI_FINISHPAGE_TEXT_LARGE
!ifdef OCR
    !define MUI_FINISHPAGE_TEXT "Mở Văn Thư từ menu Start hoặc biểu tượng trên màn hình."
!else
    !define MUI_FINISHPAGE_TEXT "Mở Văn Thư từ menu Start hoặc biểu tượng trên màn hình.$\n$\n\
        Để đọc bản quét và ảnh chụp, hãy cài thêm Tesseract-OCR và chọn tiếng Việt (Vietnamese)."
!endif
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "Mở Văn Thư ngay"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Chỉ gỡ chương trình. Sổ, các văn bản và bản sao lưu vẫn còn nguyên."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE Vietnamese

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Văn Thư"
VIAddVersionKey FileDescription "Bộ cài Văn Thư"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Apache License 2.0"

!macro Refuse MESSAGE
    MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
    SetErrorLevel 2
    Abort
!macroend

; A running program's file cannot be opened for writing.
!macro WaitUntilClosed
    ${Do}
        StrCpy $2 "closed"
        FindFirst $3 $4 "$INSTDIR\runtime\python*.exe"
        ${DoWhile} $4 != ""
            ClearErrors
            FileOpen $1 "$INSTDIR\runtime\$4" a
            ${If} ${Errors}
                StrCpy $2 "running"
            ${EndIf}
            FileClose $1
            FindNext $3 $4
        ${Loop}
        FindClose $3
        ${IfThen} $2 == "closed" ${|} ${Break} ${|}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Văn Thư đang chạy. Hãy đóng chương trình rồi thử lại." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Only what is ours, whatever else lies in the folder.
!macro RemoveProgram
    RMDir /r "$INSTDIR\runtime"
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\licences"
!macroend

!macro EachFileType MACRO
    !insertmacro ${MACRO} .pdf
    !insertmacro ${MACRO} .doc
    !insertmacro ${MACRO} .docx
    !insertmacro ${MACRO} .rtf
    !insertmacro ${MACRO} .odt
    !insertmacro ${MACRO} .txt
    !insertmacro ${MACRO} .tif
    !insertmacro ${MACRO} .tiff
    !insertmacro ${MACRO} .jpg
    !insertmacro ${MACRO} .png
!macroend

; In "Open with" only: what a double click opens does not change.
!macro Offer TYPE
    WriteRegStr HKCU "${CLASSES}\${TYPE}\OpenWithProgids" VanThu.Document ""
!macroend

!macro Withdraw TYPE
    DeleteRegValue HKCU "${CLASSES}\${TYPE}\OpenWithProgids" VanThu.Document
!macroend

!macro TellWindows
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        !insertmacro Refuse "Văn Thư cần Windows 10 trở lên."
    ${EndIf}
FunctionEnd

Function CheckFolder
    StrLen $0 $INSTDIR
    ${If} $0 > ${LONGEST_FOLDER}
        !insertmacro Refuse "Đường dẫn của thư mục này quá dài đối với Windows. Hãy chọn một thư mục như C:\VanThu."
    ${EndIf}
    ${IfNot} ${FileExists} "${UNINSTALLER}"
        ${If} ${FileExists} "$INSTDIR\runtime"
        ${OrIf} ${FileExists} "$INSTDIR\bin"
        ${OrIf} ${FileExists} "$INSTDIR\licences"
            !insertmacro Refuse "Thư mục này đang chứa một chương trình khác. Hãy chọn một thư mục trống."
        ${EndIf}
    ${EndIf}
FunctionEnd

Section
    Call CheckFolder ; a silent install shows no page
    !insertmacro WaitUntilClosed
    SetOutPath $INSTDIR
    ClearErrors
    WriteUninstaller "${UNINSTALLER}" ; first, so that an install that is cut short can be run again
    ${If} ${Errors}
        !insertmacro Refuse "Không ghi được vào $INSTDIR. Hãy chạy lại bộ cài và chọn thư mục khác."
    ${EndIf}
    DetailPrint "Đang chép chương trình…"
    SetDetailsPrint none ; showing thousands of names slows the install
    !insertmacro RemoveProgram
    File /r "${PAYLOAD}/*"
    File "/oname=bin\vanthu.ico" "${ICON}"
    SetDetailsPrint both

    WriteRegStr HKCU "${LISTED}" DisplayName "Văn Thư"
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\bin\vanthu.ico"
    WriteRegStr HKCU "${LISTED}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTED}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${LISTED}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1

    WriteRegStr HKCU "${CLASSES}\VanThu.Document\DefaultIcon" "" "$INSTDIR\bin\vanthu.ico"
    WriteRegStr HKCU "${CLASSES}\VanThu.Document\Application" ApplicationName "Văn Thư"
    WriteRegStr HKCU "${CLASSES}\VanThu.Document\Application" ApplicationIcon "$INSTDIR\bin\vanthu.ico"
    WriteRegStr HKCU "${CLASSES}\VanThu.Document\shell\open" FriendlyAppName "Văn Thư"
    WriteRegStr HKCU "${CLASSES}\VanThu.Document\shell\open\command" "" '"${WINDOW}" "%1"'
    !insertmacro EachFileType Offer
    CreateShortcut "$SMPROGRAMS\Văn Thư.lnk" "${WINDOW}" "" "$INSTDIR\bin\vanthu.ico"
    CreateShortcut "$DESKTOP\Văn Thư.lnk" "${WINDOW}" "" "$INSTDIR\bin\vanthu.ico"

    DetailPrint "Đang chuẩn bị cho lần mở đầu tiên…"
    nsExec::ExecToLog '"$INSTDIR\runtime\python.exe" "$INSTDIR\runtime\finish.py" install'
    Pop $0
    !insertmacro TellWindows
    ${If} $0 != 0
        SetDetailsView show
        !insertmacro Refuse "Đã chép xong nhưng Văn Thư chưa chạy được trên máy này. Hãy xem phần mềm diệt virus có \
            chặn thư mục $INSTDIR không, rồi cài lại."
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    nsExec::Exec '"$INSTDIR\runtime\python.exe" "$INSTDIR\runtime\finish.py" uninstall'
    Pop $0
    Delete "$SMPROGRAMS\Văn Thư.lnk"
    Delete "$DESKTOP\Văn Thư.lnk"
    !insertmacro EachFileType Withdraw
    DeleteRegKey HKCU "${CLASSES}\VanThu.Document"
    DeleteRegKey HKCU "${LISTED}"
    DetailPrint "Đang xóa chương trình…"
    SetDetailsPrint none
    !insertmacro RemoveProgram
    Delete "${UNINSTALLER}"
    RMDir $INSTDIR
    !insertmacro TellWindows
SectionEnd
