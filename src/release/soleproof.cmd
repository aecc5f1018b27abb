@echo off
rem Runs Soleproof from an unpacked archive. Put links in double quotes.
rem   SOLEPROOF_OPTS       further options for the JVM, such as -Xmx8g
rem   SOLEPROOF_CLASSPATH  further jars, such as a plug-in backend
setlocal DisableDelayedExpansion
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JARS=%~dp0..\program\soleproof.jar;%~dp0..\program\lib\*"
if defined SOLEPROOF_CLASSPATH set "JARS=%JARS%;%SOLEPROOF_CLASSPATH%"

set "OPTIONS=-XX:+UseParallelGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Xlog:disable --enable-native-access=ALL-UNNAMED"
set "OPTIONS=%OPTIONS% -XX:FreqInlineSize=100 -XX:Tier4InvocationThreshold=20000 -XX:Tier4MinInvocationThreshold=2500"
set "OPTIONS=%OPTIONS% -XX:Tier4CompileThreshold=50000 -XX:Tier4BackEdgeThreshold=200000"
set "OPTIONS=%OPTIONS% -Dsun.misc.unsafe.memory.access=allow"
rem A batch file cannot tell a console from a pipe, so Java is asked. With this provider it has a console only if there is one.
set "OPTIONS=%OPTIONS% -Djdk.console=java.base -Dsoleproof.terminal.err=console"
rem The old console window shows colour codes as text. Windows Terminal and editors' terminals set one of these.
if not "%WT_SESSION%%TERM_PROGRAM%"=="" set "OPTIONS=%OPTIONS% -Dsoleproof.terminal.out=console"

rem The output is UTF-8. A code page outlasts setlocal, so it is put back below. The redirections keep chcp from eating piped input.
set "PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "PAGE=%%p"
if defined PAGE chcp 65001 >nul 2>nul <nul
"%JAVA%" %OPTIONS% %SOLEPROOF_OPTS% -cp "%JARS%" org.soleproof.cli.Main %*
set "STATUS=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% >nul 2>nul <nul
if "%STATUS%"=="0" exit /b 0

rem A Java that is missing or cannot start gives 1 or 3, which would be taken for a verdict.
"%JAVA%" --dry-run %OPTIONS% %SOLEPROOF_OPTS% -cp "%JARS%" org.soleproof.cli.Main >nul 2>nul <nul
if "%ERRORLEVEL%"=="0" goto started
echo soleproof: Java could not start the program. It needs Java 17 or later, valid options in SOLEPROOF_OPTS, and all of the folder "program" 1>&2
exit /b 4

:started
if "%STATUS%"=="1" exit /b 1
if "%STATUS%"=="2" exit /b 2
if "%STATUS%"=="3" exit /b 3
exit /b 4
