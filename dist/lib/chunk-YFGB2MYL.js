var n=Object.defineProperty;var s=Object.getOwnPropertyDescriptor;var u=Object.getOwnPropertyNames;var d=Object.prototype.hasOwnProperty;var f=(e,r)=>{for(var i in r)n(e,i,{get:r[i],enumerable:!0})},p=(e,r,i,t)=>{if(r&&typeof r=="object"||typeof r=="function")for(let o of u(r))!d.call(e,o)&&o!==i&&n(e,o,{get:()=>r[o],enumerable:!(t=s(r,o))||t.enumerable});return e};var v=e=>p(n({},"__esModule",{value:!0}),e);var $={};f($,{a:()=>a});module.exports=v($);function a(e,r){return`terraform {
  required_providers {
    ${e} = { version = ">= ${r}" }
  }
}`}0&&(module.exports={a});
module.exports={...module.exports};
