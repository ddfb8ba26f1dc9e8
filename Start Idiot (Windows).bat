@echo off
rem Double-click this to host a game for everyone on your Wi-Fi.
setlocal
cd /d "%~dp0"
if not exist pyproject.toml goto zipped
rem Explorer does not see a newly installed program until you sign in again.
set "PATH=%PATH%;%USERPROFILE%\.local\bin;%LOCALAPPDATA%\Microsoft\WinGet\Links"
where uv >nul 2>nul
if errorlevel 1 goto no_uv

echo Starting Idiot. The first time takes a minute, and needs the internet.
echo If Windows asks about the firewall, allow private networks, or phones cannot join.
rem Hard links fail in a folder that OneDrive syncs.
set "UV_LINK_MODE=copy"
rem Smart App Control blocks the unsigned idiot.exe, but not Python.
uv run python -m idiot host
if errorlevel 1 goto wait
exit /b 0

:zipped
echo Unzip the download first: right-click it and choose "Extract All".
echo Then double-click this file in the new folder.
goto wait

:no_uv
echo.
echo Idiot needs a free program called uv, which fetches Python for it. You only do this once.
echo.
echo   1. Open the Start menu, type PowerShell and press Enter.
echo   2. Paste this line and press Enter:
echo.
echo        winget install --id astral-sh.uv -e
echo.
echo   3. Double-click "Start Idiot (Windows)" again.
echo.
echo Mae angen rhaglen am ddim o'r enw uv ar Idiot. Agor PowerShell, gluda'r llinell uchod,
echo pwysa Enter, yna clicia ddwywaith ar y ffeil hon eto.
echo.

:wait
pause
exit /b 1
