@echo off
rem Starts CipherLens from any folder. JAVA_OPTS reaches the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" %JAVA_OPTS% -jar "%~dp0..\cipherlens.jar" %*
exit /b %ERRORLEVEL%
