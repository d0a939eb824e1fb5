<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse or key bindings, so that the window manager never holds back an input. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>
