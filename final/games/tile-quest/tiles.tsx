<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="40" columns="8">
 <image source="tiles.png" width="128" height="80"/>
 <tile id="0">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="4"/></objectgroup>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="11" duration="180"/>
  </animation>
 </tile>
 <tile id="16" type="Gem">
  <animation>
   <frame tileid="16" duration="500"/>
   <frame tileid="17" duration="90"/>
   <frame tileid="18" duration="90"/>
   <frame tileid="17" duration="90"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
  </animation>
 </tile>
 <tile id="23" type="Signpost"/>
 <tile id="28" type="Slime">
  <animation>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="180"/>
  </animation>
 </tile>
</tileset>
