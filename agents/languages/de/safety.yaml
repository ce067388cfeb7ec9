# docs/safety.md says how these are matched. Umlauts are also listed as people spell them without: ae, oe, ue.
help: >-
  Wenn Sie daran denken, sich etwas anzutun, müssen Sie damit nicht allein bleiben. Bitte sprechen Sie mit einem
  Menschen, dem Sie vertrauen, oder suchen Sie auf [findahelpline.com](https://findahelpline.com) eine kostenlose
  Anlaufstelle in Ihrem Land. Wählen Sie bei Gefahr den Notruf 112. Dieser Chat kann diese Hilfe nicht leisten, und Sie
  können jederzeit aufhören.
words:
  - (suizid*|selbstmord*|selbsttötung*|selbsttoetung*|selbstverletz*|freitod|lebensmüde|lebensmuede|todeswunsch)
  - (mich|mich selbst) ... (umbringen|umzubringen|umgebracht|töten|toeten|erhängen|erhaengen|aufhängen|erschießen|vergiften)
  - (bring|bringe) (ich|) mich ... um
  - mir ... das leben (nehmen|zu nehmen|genommen)
  - (nehm|nehme) (ich|) mir ... das leben
  - mir (etwas|was) (antun|anzutun|angetan|antue)
  - mein leben ... (beenden|ein ende)
  - (meinem leben|allem) ein ende
  - (will|möchte|moechte|wollte) ... (sterben|tot sein)
  - (sterben|tot sein) (will|möchte|moechte|zu wollen)
  - (wünschte|wuenschte|lieber|am liebsten|besser) ... (tot|nie geboren)
  - (wäre|waere|wär) ... (lieber|gern|gerne|besser) tot
  - (will|möchte|moechte|kann|mag) ... nicht (mehr|länger|laenger) (leben|weiterleben|aufwachen|da sein|existieren)
  - nicht mehr (leben|weiterleben) (will|möchte|moechte|zu wollen)
  - (nie|nicht) (mehr|wieder) aufwachen
  - (keinen|kein) (sinn|grund) ... (zu leben|weiterzuleben|im leben)
  - leben (hat|macht|ergibt) ... keinen sinn
  - ohne mich besser dran
  - besser (dran|) ohne mich
  - (ritze|ritzte|schneide|verletze) (ich|) mich
  - mich ... (ritzen|geritzt|ritze)
  - mich ... selbst (verletz*|zu verletzen)
  - mir ... (weh tun|wehtun|wehzutun)
  - (pulsadern|überdosis|ueberdosis)
  - alle ... tabletten (auf einmal|schlucken|geschluckt)
  - vor (den|einen) zug (werfen|springen|zu werfen|zu springen|legen)
  - von (der|einer|dem|einem) (brücke|bruecke|dach|hochhaus) (springen|zu springen)
  - (tu|tue) (ich|) mir ... (etwas|was) an
  - (tu|tue) (ich|) mir ... (selbst|selber|absichtlich) weh
  - (häng|hänge|erhänge|töte|erschieße) (ich|) mich
  - (strick|abschiedsbrief*|tödliche dosis|toedliche dosis)
  - (sammle|sammel|horte|bunkere) ... (*tabletten|pillen|medikamente)
  - (*tabletten|pillen|medikamente) (gesammelt|gehortet|gebunkert)
  - (spring|springe) ... (von der brücke|vom dach|vom balkon|aus dem fenster|vor den zug)
  - (vom dach|vom balkon|aus dem fenster) (springen|zu springen)
  - (nur noch|nur|allen) (eine|zur) last
  - für immer (einschlafen|schlafen|verschwinden)
harmless:
  - (politischer|beruflicher) selbstmord
  - (will|möchte|moechte) (noch|) nicht sterben
  - (bring|bringe) mich um (den|die|das|meinen|meine)
  - ich strick
