; The installer's own sentences. It speaks the language of Windows, or else English.
!insertmacro MUI_LANGUAGE English
LangString KioskTitle 0 "A table's own computer"
LangString KioskText 0 "If this computer belongs to one table, type the table's name, such as RD1. The console will then fill the screen with that table whenever someone signs in to Windows. Otherwise leave this empty."
LangString StillOpen 0 "Dealer Console is running. Close it, and try again."
LangString TooOld 0 "Dealer Console needs Windows 10 or later."
LangString DataStays 0 "The program will be removed. Your database, backups and settings stay where they are."

!insertmacro MUI_LANGUAGE Russian
LangString KioskTitle 0 "Компьютер стола"
LangString KioskText 0 "Если этот компьютер закреплён за одним столом, введите название стола, например RD1. При каждом входе в Windows этот стол будет открываться на весь экран. Иначе оставьте поле пустым."
LangString StillOpen 0 "Программа Dealer Console запущена. Закройте её и повторите попытку."
LangString TooOld 0 "Для Dealer Console нужна Windows 10 или новее."
LangString DataStays 0 "Программа будет удалена. База данных, резервные копии и настройки останутся на месте."

!insertmacro MUI_LANGUAGE Spanish
LangString KioskTitle 0 "El ordenador de una mesa"
LangString KioskText 0 "Si este ordenador es de una sola mesa, escriba su nombre, por ejemplo RD1. La consola abrirá esa mesa a pantalla completa cada vez que se inicie sesión en Windows. Si no, déjelo vacío."
LangString StillOpen 0 "Dealer Console está abierto. Ciérrelo y vuelva a intentarlo."
LangString TooOld 0 "Dealer Console necesita Windows 10 o posterior."
LangString DataStays 0 "Se quitará el programa. La base de datos, las copias de seguridad y los ajustes se quedan donde están."

!insertmacro MUI_LANGUAGE Catalan
LangString KioskTitle 0 "L'ordinador d'una taula"
LangString KioskText 0 "Si aquest ordinador és d'una sola taula, escriviu-ne el nom, per exemple RD1. La consola obrirà aquesta taula a pantalla completa cada cop que s'iniciï la sessió a Windows. Si no, deixeu-ho buit."
LangString StillOpen 0 "El Dealer Console és obert. Tanqueu-lo i torneu-ho a provar."
LangString TooOld 0 "El Dealer Console necessita Windows 10 o posterior."
LangString DataStays 0 "Se suprimirà el programa. La base de dades, les còpies de seguretat i la configuració es queden on són."

!insertmacro MUI_LANGUAGE Italian
LangString KioskTitle 0 "Il computer di un tavolo"
LangString KioskText 0 "Se questo computer appartiene a un solo tavolo, scrivine il nome, ad esempio RD1. La console aprirà quel tavolo a schermo intero a ogni accesso a Windows. Altrimenti lascia vuoto."
LangString StillOpen 0 "Dealer Console è in esecuzione. Chiudilo e riprova."
LangString TooOld 0 "Dealer Console richiede Windows 10 o successivo."
LangString DataStays 0 "Il programma verrà rimosso. Il database, i backup e le impostazioni restano dove sono."
